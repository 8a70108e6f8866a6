import { listenOn, stopAll, swallow, targetOf } from '../dom/events.ts';
import type { Input } from '../dom/input.ts';
import { isComposing } from '../dom/keys.ts';
import { activeElement } from '../dom/tree.ts';
import type { ViewState } from '../dom/types.ts';
import { findArea } from './area.ts';
import { goBack } from './back.ts';
import { isControl } from './candidates.ts';
import { applyDirection } from './fields.ts';
import { isDirection, type Direction } from './geometry.ts';
import { enterScreen, moveFocus } from './move.ts';
import { pressOf } from './pad-keys.ts';
import { createPlaces } from './places.ts';
import { finishPress, takesClickOnly } from './press.ts';
import { createRing } from './ring.ts';
import { leadsOutOfWidget } from './widgets.ts';

type Command = Direction | 'press' | 'back';

const COMMANDS: Partial<Record<string, Command>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'press',
  GamepadB: 'back',
  GoBack: 'back',
  BrowserBack: 'back',
};

/** The Back keys of Samsung's Tizen and LG's webOS are known by their key codes. */
const TV_BACK_CODES = [10009, 461];

/** Below every shortcut, so that a screen's own use of a key comes first. */
const RANK = -1;

function commandOf(event: KeyboardEvent): Command | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || isComposing(event)) return undefined;
  return TV_BACK_CODES.includes(event.keyCode) ? 'back' : COMMANDS[event.key];
}

/**
 * Gives the keys of a remote, and those that a pad sends, their default actions. `aim` names the view that an event is
 * for, if any. Returns a function that stops.
 */
export function watchCommands(
  document: Document,
  input: Input,
  aim: (event: KeyboardEvent) => ViewState | undefined,
): () => void {
  const stops: (() => void)[] = [];
  const ring = createRing(document, stops);
  const places = createPlaces(document);
  const views = new WeakMap<Event, ViewState>();
  const followed = new WeakSet<Node>();
  /** What had focus when Enter last went down. It is weak, so that a closed screen can be collected. */
  let pressed: WeakRef<Element> | undefined;

  /** The document does not hear focus move inside a shadow root. */
  function follow(tree: Node): void {
    if (followed.has(tree)) return;
    followed.add(tree);
    const listen = listenOn(tree === document ? document.documentElement : tree, stops);
    ring.follow(listen);
    places.follow(listen);
  }

  /** Before the focused control hears the key, takes those with which it would hold on to focus, or do nothing. */
  function intercept(event: KeyboardEvent): void {
    const command = commandOf(event);
    const isFromPad = !!pressOf(event);
    const view = (command || isFromPad) && aim(event);
    if (!view) return;
    follow(view.root.getRootNode());
    if (isFromPad) ring.show();
    if (!command || event.defaultPrevented || input.presses.isSpent(event)) return;
    views.set(event, view);
    const control = targetOf(event);
    if (command === 'press' && !event.repeat) pressed = new WeakRef(control);
    if (command === 'press' && control !== pressed?.deref()) {
      // Focus has moved under a held key, which would delete one row of a list after the other.
      swallow(event);
    } else if (command === 'press' && takesClickOnly(control, isFromPad)) {
      swallow(event);
      if (!event.repeat) control.click();
    } else if (isDirection(command) && leadsOutOfWidget(control, command, view)) {
      swallow(event);
      move(view, command, event);
    }
  }

  /** After the control and the screen's shortcuts have had their turn. */
  function finish(event: KeyboardEvent): void {
    const view = views.get(event);
    const control = targetOf(event);
    // Some widgets move focus and leave the event unmarked.
    if (!view || event.defaultPrevented || input.presses.isSpent(event) || control !== activeElement(document)) return;
    const command = commandOf(event)!;
    const isFromPad = !!pressOf(event);
    if (command === 'back') goBack(event, input, view);
    else if (command === 'press') {
      if (isControl(control)) finishPress(event, control, isFromPad);
      else if (isFromPad) enterScreen(findArea(input, view), places);
    } else if (!applyDirection(event, control, command, isFromPad)) {
      event.preventDefault();
      move(view, command, event);
    }
  }

  function move(view: ViewState, direction: Direction, { repeat }: KeyboardEvent): void {
    // Before, so that the scroll leaves room for the ring. And after, for a move inside a web component.
    ring.show();
    moveFocus(findArea(input, view), direction, places, repeat);
    ring.show();
  }

  follow(document);
  // On `html`, because on the window and the document an event may be in disguise for another kit's modal.
  listenOn(document.documentElement, stops)(['keydown'], intercept);
  stops.push(input.addShortcuts(RANK, finish));
  return () => stopAll(stops);
}
