'use client';
import {
  forwardRef,
  type AnchorHTMLAttributes,
  type MouseEvent,
  type ReactElement,
  type Ref,
  type RefAttributes,
} from 'react';
import { createEntry, isScreen } from '../core/entry.ts';
import type { CallOptions } from '../core/call.types.ts';
import type { Screen, ScreenOperations } from '../core/screen.ts';
import { getParentStack } from '../core/plugin-tools.ts';
import type { ScreenElement } from '../core/layer-options.ts';
import type { ScreenStack } from '../core/stack.types.ts';
import { useScreens, useScreenStack } from '../react/hooks.ts';
import { formatUrl, hasPath, type Mount } from './routes.ts';
import { sites } from './site.ts';

interface LinkBehavior extends Omit<AnchorHTMLAttributes<HTMLAnchorElement>, 'href'> {
  /** Opens the screen in place of the top one. */
  replace?: boolean;
  /** The options of the `push` or `replace`. */
  options?: CallOptions;
}

type LinkTarget<Props> =
  | { /** JSX of a screen that has a `path`. */ to: ScreenElement; props?: never }
  | ({ /** A screen that has a `path`. */ to: Screen<Props> } & ({} extends Props
      ? { props?: NoInfer<Props> }
      : { props: NoInfer<Props> }));

/** Props of `ScreenLink`: `to` as JSX, or as a screen with its `props`. The rest go to the anchor. */
export type ScreenLinkProps<Props = {}> = LinkBehavior & LinkTarget<Props>;

/** The nearest stack that lists the screen, so that a click opens it where its URL would. */
function findOwner(
  screen: Screen,
  stack: ScreenStack | undefined,
  screens: ScreenOperations,
): [Mount, ScreenOperations] | undefined {
  const site = stack && sites.get(stack);
  if (site?.routed.includes(screen)) return [site, screens];
  return stack && screens.parent && findOwner(screen, getParentStack(stack), screens.parent);
}

function isForTheBrowser(event: MouseEvent<HTMLAnchorElement>): boolean {
  const { button, metaKey, ctrlKey, shiftKey, altKey, currentTarget: anchor } = event;
  const goesElsewhere = !/^(_self)?$/i.test(anchor.target) || anchor.hasAttribute('download');
  return button !== 0 || metaKey || ctrlKey || shiftKey || altKey || goesElsewhere;
}

/** A real link to a screen that has a `path`. A plain click pushes it, and any other click is the browser's. */
export const ScreenLink = /* @__PURE__ */ forwardRef(function ScreenLink(
  { to, props, replace, options, onClick, children, ...anchorProps }: ScreenLinkProps,
  ref: Ref<HTMLAnchorElement>,
): ReactElement {
  const stack = useScreenStack();
  const nearest = useScreens();
  const target = isScreen(to) ? { type: to, props: props ?? {} } : to;
  const entry = createEntry('', target);
  if (!hasPath(entry.screen)) {
    throw new TypeError(`<ScreenLink> cannot link to ${entry.name}. Give it a path option, or push it from a button.`);
  }
  // A story or a test may render a link with no plugin around it.
  const [mount, screens] = findOwner(entry.screen, stack, nearest) ?? [{ base: '', hash: false }, nearest];

  function open(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event);
    if (event.defaultPrevented || isForTheBrowser(event)) return;
    event.preventDefault();
    void screens[replace ? 'replace' : 'push'](target, options);
  }

  return (
    <a {...anchorProps} ref={ref} href={formatUrl(mount, entry.screen, entry.props)} onClick={open}>
      {children}
    </a>
  );
}) as <Props = {}>(props: ScreenLinkProps<Props> & RefAttributes<HTMLAnchorElement>) => ReactElement;
