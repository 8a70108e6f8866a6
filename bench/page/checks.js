// What must be true of the page around an operation. None of this is timed.
import { config } from './fixture.jsx';

export const byId = (id) => document.getElementById(id);
export const screenAt = (level) => byId(`screen-${level}`);

export const WINDOW_SCROLL = 100;

/** Options for `checkVisibility`. A screen that waits unseen for its data does not count as shown. */
export const VISIBLE = { opacityProperty: true, visibilityProperty: true };

/** Names what a subject has yet to finish, given the level on top and the adapter's promises. */
export function unfinished(top, { inert }) {
  // Read from attributes: a computed style would make the browser lay out a hidden page.
  const controls = (level) => [...(screenAt(level)?.querySelectorAll('a, button, input') ?? [])];
  const isInert = (element) => element.closest('[inert]');
  if (controls(top).some(isInert)) return 'the top screen is still inert';
  if (inert && !controls(top - 1).every(isInert)) return 'the covered screen is not inert';
  if (config.animated && document.getAnimations().some(({ playState }) => playState === 'running')) {
    return 'an animation is still running';
  }
  if (config.urls && location.pathname !== (top ? `/level/${top}` : '/')) return `the URL is ${location.pathname}`;
  return undefined;
}

/** The most pixels between a popover's content and its button, which leaves room for an offset and padding. */
const POPOVER_REACH = 48;

function assertHit(level, x, y) {
  const hit = document.elementFromPoint(x, y)?.closest('[data-fixture]');
  if (hit !== screenAt(level) || !hit?.checkVisibility(VISIBLE)) {
    throw new Error(`expected screen-${level} on top, found ${hit?.id}`);
  }
}

/** A screen that is not modal shows in its own place, and leaves the page usable. */
function assertBeside() {
  const { left, top, right, bottom } = screenAt(1).getBoundingClientRect();
  assertHit(1, (left + right) / 2, (top + bottom) / 2);
  assertHit(0, innerWidth / 2, innerHeight / 2);
  if (config.beside !== 'popover') return;
  const button = byId('open-0').getBoundingClientRect();
  const gap = Math.max(Math.abs(top - button.bottom), Math.abs(right - button.right));
  if (gap > POPOVER_REACH) throw new Error(`the popover is ${Math.round(gap)} px from its button`);
}

export function assertShowing(level) {
  if (config.beside && level > 0) assertBeside();
  else assertHit(level, innerWidth / 2, innerHeight / 2);
  if (!config.windowScrolls || (level > 0 && !config.beside)) return;
  if (innerWidth === document.documentElement.clientWidth) throw new Error('the window has no scrollbar');
  if (scrollY !== WINDOW_SCROLL) throw new Error(`the window's scroll went from ${WINDOW_SCROLL} to ${scrollY}`);
}

export function assertFocus(operation, level) {
  const active = document.activeElement;
  const screen = screenAt(level);
  // The subject's own wrapper around the screen counts as inside, unless it also holds the opener.
  const isWrapper = active.contains(screen) && !active.contains(byId(`open-${level - 1}`));
  const isRight = operation === 'open' ? screen.contains(active) || isWrapper : active === byId(`open-${level}`);
  if (!isRight) throw new Error(`after ${operation}, focus is on <${active.localName} id="${active.id}">`);
}
