import { getViewRoot, listActiveStacks, type ScreenStack } from '../core/api.ts';
import { listenOn, stopAll } from '../dom/events.ts';
import type { Input } from '../dom/input.ts';
import { layerManagerOf } from '../dom/layer-manager.ts';
import { activeElement, isWithin } from '../dom/tree.ts';
import type { ViewState } from '../dom/types.ts';
import { watchCommands } from './commands.ts';
import { createPadKeyboard, pressOf } from './pad-keys.ts';
import { pollPads, type Polling, type Press } from './pad-polling.ts';
import type { GamepadOptions, PadReading } from './pad-reading.ts';

type Source = 'keys' | 'pad';

/** One plugin on one stack. */
interface Member {
  readonly stack: ScreenStack;
  readonly source: Source;
  readonly options?: GamepadOptions;
}

/** A hook's interest in the pads. */
export interface ButtonListener {
  /** Higher ranks hear a press first. */
  readonly rank: number;
  /** Returns true if it has used the press, which then does nothing else. */
  onDown(press: Press, event: KeyboardEvent): boolean;
  onUp?(press: Press): void;
}

/** What the plugins of one document share, so that a press is handled once however many stacks have them. */
export interface Controls {
  readonly listeners: Set<ButtonListener>;
  readings(): ReadonlyMap<number, PadReading> | undefined;
  /** Returns a function that takes the member out again. */
  join(member: Member): () => void;
}

const controlsByDocument = /* @__PURE__ */ new WeakMap<Document, Controls>();

export function controlsOf(document: Document): Controls {
  if (!controlsByDocument.has(document)) controlsByDocument.set(document, createControls(document));
  return controlsByDocument.get(document)!;
}

/** Starts a plugin in the document of its stack's view. Returns a function that stops it. */
export function joinControls(member: Member): (() => void) | undefined {
  const document = (getViewRoot(member.stack) as Element | undefined)?.ownerDocument ?? globalThis.document;
  return document && controlsOf(document).join(member);
}

function createControls(document: Document): Controls {
  const members = new Set<Member>();
  const listeners = new Set<ButtonListener>();
  const stops: (() => void)[] = [];
  let polling: Polling | undefined;

  const membersWith = (source: Source): Member[] => [...members].filter((member) => member.source === source);
  const stacksWith = (source: Source): ScreenStack[] =>
    membersWith(source).flatMap(({ stack }) => listActiveStacks(stack));

  /** The view that has the keys, if it has the plugin for this source. */
  function findView(input: Input, source: Source): ViewState | undefined {
    const roots = stacksWith(source).map(getViewRoot);
    const view = input.findWithKeys(({ root }) => roots.includes(root) || isWithin(root, activeElement(document)));
    return roots.includes(view?.root) ? view : undefined;
  }

  function start(): void {
    const { input } = layerManagerOf(document);
    listenOn(document.documentElement, stops)(['keydown'], offerToHooks);
    stops.push(watchCommands(document, input, (event) => findView(input, pressOf(event) ? 'pad' : 'keys')));
  }

  function offerToHooks(event: KeyboardEvent): void {
    const press = pressOf(event);
    const inOrder = press ? [...listeners].sort((first, second) => second.rank - first.rank) : [];
    if (!inOrder.some((listener) => listener.onDown(press!, event))) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function startPolling(): Polling {
    const keyboard = createPadKeyboard(document);
    return pollPads(document.defaultView!, {
      options: () => membersWith('pad').at(-1)!.options!,
      onDown(presses) {
        const states = stacksWith('pad').map((stack) => [stack, stack.getState()] as const);
        for (const { press, repeat } of presses) {
          keyboard.down(press, repeat);
          // When two players press Start in the same frame, the game pauses once.
          if (states.some(([stack, state]) => stack.getState() !== state)) break;
        }
      },
      onUp(press) {
        for (const listener of listeners) listener.onUp?.(press);
        keyboard.up(press);
      },
    });
  }

  return {
    listeners,
    readings: () => polling?.readings,
    join(member) {
      if (!members.size) start();
      members.add(member);
      if (member.source === 'pad') polling ??= startPolling();
      return () => {
        members.delete(member);
        if (!membersWith('pad').length) {
          polling?.stop();
          polling = undefined;
        }
        if (!members.size) stopAll(stops);
      };
    },
  };
}
