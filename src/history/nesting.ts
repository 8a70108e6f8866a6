// How a screen that holds several stacks, such as tabs, works with history. Neither side imports the other's code.
import type { CallOptions } from '../core/call.types.ts';
import type { Entry } from '../core/entry.ts';
import type { ScreenElement } from '../core/layer-options.ts';
import type { Screen, ScreenOperations } from '../core/screen.ts';
import type { ScreenPlugin, ScreenStack } from '../core/stack.types.ts';

/** The name of `backButton()` and `browserHistory()` alike. */
export const PLUGIN_NAME = 'history';

/** What tells a stack from its siblings in a history entry. By default, the path that its URLs begin with. */
export const stackNames: WeakMap<ScreenStack, string> = /* @__PURE__ */ new WeakMap();

/** The URLs of a stack inside another. */
export interface NestedUrls {
  readonly screens: readonly Screen[];
  readonly base?: string;
  /** The bases of sibling stacks that lie within its own. It reads none of their URLs. */
  readonly innerBases?: readonly string[];
  /** A deep link keeps its `initial` beneath it, and a URL that leads elsewhere closes its dialogs. */
  readonly isTab?: boolean;
  /** It shows nothing for an unknown path. */
  readonly ignoresUnknown?: boolean;
}

/** `browserHistory()`, as a nested stack finds it. */
export interface UrlPlugin extends ScreenPlugin {
  forNested?(urls: NestedUrls): ScreenPlugin;
}

/** A screen whose nested stacks have screens with URLs. */
export interface Container {
  /** Stand-ins with paths such as `/inbox/*`. A URL that matches one opens the container. */
  readonly entrances: readonly Screen[];
  /** The path that the URLs of one of those screens begin with, or undefined for any other screen. */
  baseOf(screen: Screen): string | undefined;
  /** The stack that a link to one of those screens would push it onto, if that exists yet. */
  stackOf(stack: ScreenStack, screen: Screen): ScreenStack | undefined;
  /** Shows one of those screens, given the stack that has the container or is to open it. */
  open(stack: ScreenStack, screens: ScreenOperations, link: Link): void;
}

export interface Link {
  readonly target: ScreenElement;
  readonly type: 'push' | 'replace';
  readonly options?: CallOptions;
}

/** Whether an entry closes when its tab is left. A panel belongs to its page, and stays with it. */
export function closesWithTab({ traits }: Entry): boolean {
  return traits.dismissOn.includes('navigation') && (!traits.isModeless || traits.isAnchored);
}

export const containers: WeakMap<object, Container> = /* @__PURE__ */ new WeakMap();
