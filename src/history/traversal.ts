import { createEntry } from '../core/entry.ts';
import { applyPending, dismiss, findDismissible, observe, type OpenScreen } from '../core/plugin-tools.ts';
import type { CallOptions, LeaveOptions } from '../core/call.types.ts';
import type { ScreenStack } from '../core/stack.types.ts';
import { addressOf, sites } from './site.ts';
import { isOpen, isStoredAs, type Step } from './steps.ts';
import { restoreScreen, type StoredScreen } from './stored-stack.ts';

const watched = new WeakSet<ScreenStack>();
/** The options of each entry that closed with an answer. Unlike the entry, they outlast an `update`. */
const answered = new WeakSet<object>();

/** Notes which screens answer, so that Forward does not ask again with nobody left to hear. */
export function watchAnswers(screens: readonly OpenScreen[]): void {
  for (const { stack } of screens) {
    if (watched.has(stack)) continue;
    watched.add(stack);
    observe(stack, (event) => {
      if (event.type === 'answered' && event.reason === 'closed' && event.result !== undefined) {
        answered.add(event.entry.options);
      }
    });
  }
}

/** One press of Back: it goes to whichever stack has the keyboard. */
export function closeTop(step: Step, options: LeaveOptions): void {
  const found = findDismissible(step.stack, 'back');
  if (!found) return;
  void dismiss(found.stack, 'back', options);
  applyPending(found.stack);
}

/** A jump back past these screens. It stops at one that stays, and goes on if that one's guard later lets it go. */
export function closeAll(steps: readonly Step[], options: LeaveOptions): boolean {
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index]!;
    if (step.isKept || !isOpen(step)) continue;
    const closing = dismiss(step.stack, 'back', { ...options, id: step.entry.id });
    applyPending(step.stack);
    if (!isOpen(step)) continue;
    void closing.then(() => isOpen(step) || closeAll(steps.slice(0, index), options));
    return false;
  }
  return true;
}

/**
 * Forward: reopens the pages that a history entry has above the open ones, up to its first dialog or answered page.
 * `closed` has those that this document saw close, JSX too; the others are restored from what the entry stores.
 */
export function reopenPages(
  open: readonly Step[],
  closed: readonly Step[],
  stacks: readonly ScreenStack[],
  ahead: Map<unknown, StoredScreen[]>,
  options: LeaveOptions,
): void {
  const storedFor = (step: Step): StoredScreen | undefined => ahead.get(step.address)?.[step.index];
  // After a replace or a reset, what lies ahead belongs to a stack that is gone.
  if (open.some((step) => storedFor(step) && !isStoredAs(step, storedFor(step)!))) return;

  for (const stack of new Set([...stacks, ...[...open, ...closed].map((step) => step.stack)])) {
    const site = sites.get(stack);
    const depth = stack.getState().entries.length;
    for (const [offset, stored] of (ahead.get(addressOf(stack)) ?? []).slice(depth).entries()) {
      const index = depth + offset;
      const known = closed.find((step) => step.stack === stack && step.index === index && step.at === stored.at)?.entry;
      if (known && answered.has(known.options)) break;
      const visit = known ? { type: known.screen, props: known.props } : site && restoreScreen(site, stored, index);
      if (!visit || !(known ?? createEntry('', visit)).traits.reopensOnForward) break;
      // Its first caller has had an answer. The signal stays, so that a page whose owner is gone does not return.
      const again: CallOptions = { ...known?.options, onResult: undefined, clearStack: undefined };
      void stack.push(visit, options.transition ? { ...again, ...options } : again);
    }
    applyPending(stack);
  }
}
