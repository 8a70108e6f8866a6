// What Back and Forward do to the stacks.
import type { CallOptions, LeaveOptions } from '../../core/call.types.ts';
import { createEntry, type Entry } from '../../core/entry.ts';
import { applyPending, dismiss, findDismissible, observe } from '../../core/plugin-tools.ts';
import type { ScreenStack } from '../../core/stack.types.ts';
import { showsElement } from '../../core/targets.ts';
import type { StampedScreen } from './stamp.ts';
import { addressOf, isOpen, jsonOf, type Step } from './steps.ts';
import type { Trail } from './trail.ts';
import type { Urls } from './urls.ts';

const watched = new WeakSet<ScreenStack>();
/** The options of each entry that closed with an answer. Unlike the entry, they outlast an `update`. */
const answered = new WeakSet<object>();

/** The props of the screens that a reload or a traversal has brought back. */
export const revisited: WeakSet<object> = /* @__PURE__ */ new WeakSet();

/** Notes which screens answer, so that Forward does not ask again with nobody left to hear. */
export function watchAnswers(stack: ScreenStack): void {
  if (watched.has(stack)) return;
  watched.add(stack);
  observe(stack, (event) => {
    if (event.type === 'answered' && event.reason === 'closed' && event.result !== undefined) {
      answered.add(event.entry.options);
    }
  });
}

/** The step that one press of Back would close: it goes to whichever stack has the keyboard. */
export function findPressed(steps: readonly Step[]): Step | undefined {
  const top = steps.at(-1);
  const found = top && findDismissible(top.stack, 'back');
  return found ? steps.findLast(({ stack, entry }) => stack === found.stack && entry.id === found.entry.id) : undefined;
}

export function closeTop({ stack }: Step, options: LeaveOptions): void {
  void dismiss(stack, 'back', options);
  applyPending(stack);
}

function letsBackPass({ entry: { traits } }: Step): boolean {
  return traits.isModeless && !traits.dismissOn.includes('back');
}

/** A jump back past these screens. It stops at one that stays, and goes on if that one's guard later lets it go. */
export function closeAll(steps: readonly Step[], options: LeaveOptions): boolean | Promise<boolean> {
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index]!;
    if (step.isKept || step.kind === 'routed' || letsBackPass(step) || !isOpen(step)) continue;
    const closing = dismiss(step.stack, 'back', { ...options, id: step.entry.id });
    applyPending(step.stack);
    if (isOpen(step)) return closing.then(() => !isOpen(step) && closeAll(steps.slice(0, index), options));
  }
  return true;
}

/**
 * Forward: opens a page that a history entry stores, if it is the next one of an active stack. `closed` has those that
 * this document saw close, JSX too. Returns false if it has no active stack, and true if it is open or stays closed.
 */
export function reopenPage(
  page: StampedScreen,
  { closed, arrival }: Trail,
  { active, urls, options }: { active: readonly ScreenStack[]; urls?: Urls; options: LeaveOptions },
): boolean {
  const candidates = closed.filter((step) => jsonOf(step) === JSON.stringify(page.stored));
  // Panes side by side share an address, so the index that an entry gives may count the other pane's screens too.
  const known = candidates.find(({ index }) => index === page.index) ?? candidates.find(({ kind }) => kind === 'own');
  const stack = active.find(
    (one) =>
      one === known?.stack || (addressOf(one) === page.address && (!known || succeeds(one, known.stack, closed))),
  );
  if (!stack) return false;
  if (stack.getState().entries.length !== (known ?? page).index) return true;

  const entry = known?.entry;
  const target = entry ? { type: entry.screen, props: entry.props } : urls?.restore(stack, page);
  if (!target || !(entry ?? createEntry('', target)).traits.reopensOnForward || answered.has(entry?.options ?? {})) {
    return true;
  }
  arrival?.reopened.set(target.props, page.at);
  revisited.add(target.props as object);
  // `onResult` ran when the page closed, and must not run twice. The signal stays: a page whose owner is gone stays closed.
  const again: CallOptions = { ...entry?.options, onResult: undefined, clearStack: undefined };
  void stack.push(target, options.transition ? { ...again, ...options } : again);
  applyPending(stack);
  return true;
}

/** Whether `stack` is `old` made anew, as when its host has been reopened. A tab that is only hidden keeps its screens. */
function succeeds(stack: ScreenStack, old: ScreenStack, closed: readonly Step[]): boolean {
  const oldRoot = closed.find((step) => step.stack === old && step.isKept)?.entry;
  const [root] = stack.getState().entries;
  return old.getState().isEmpty && (!oldRoot || (!!root && looksLike(root, oldRoot)));
}

/** Objects and functions are made anew on each render, so only plain values are compared. */
function looksLike(entry: Entry, old: Entry): boolean {
  return showsElement(
    entry,
    { type: old.screen, props: old.props },
    (now, then) => Object(then) === then || now === then,
  );
}
