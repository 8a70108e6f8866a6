// Moving from one run of entries to another: by a load, a router's navigation, a typed URL or a long traversal.
import type { LeaveOptions } from '../../core/call.types.ts';
import { askToLeave } from '../../core/plugin-tools.ts';
import { askToNavigate, bridged, dismissForNavigation, isSamePath, routeOf } from '../navigation.ts';
import { arriveAt } from './arrival.ts';
import { stillUnmounted } from './follow.ts';
import type { Session } from './session.types.ts';
import { readStamp, type Stamp } from './stamp.ts';
import { pageOf } from './state.ts';
import type { Step } from './steps.ts';
import { createTrail, extendTop, stepsAt } from './trail.ts';
import { closeAll } from './traversal.ts';

export function createRunName(): string {
  return Math.random().toString(36).slice(2, 10);
}

/** Takes up the run that `stamp` belongs to, or begins one at the current entry. `carried` share its first entry. */
export function beginRun({ state, tab }: Session, carried: readonly Step[], stamp?: Stamp): void {
  const at = stamp?.base ?? state.position;
  state.trail = createTrail(stamp?.run ?? createRunName(), at, Number(stamp?.revision) || 0);
  for (const step of carried) {
    state.trail.steps.push({
      ...step,
      at,
      last: at,
      kind: step.kind === 'own' ? 'shared' : step.kind,
      json: undefined,
    });
  }
  state.place = tab.read();
  state.isWritten = false;
}

/** Another's push has come right after its page's entries. The dialogs that are still open get new entries above it. */
export function acceptPush(session: Session): void {
  const { state } = session;
  const beneath = stepsAt(state.trail, pageOf(state).last);
  if (state.urlOwner === 'router') return beginRun(session, beneath);
  state.trail.steps.length = beneath.length;
  extendTop(state.trail, state.position);
  state.place = session.tab.read();
  state.isWritten = false;
}

/** The screens have been chosen for the current entry, and now take their places in its run. */
export function adoptEntry(session: Session, stamp: Stamp | undefined): void {
  const { state, urls, tab } = session;
  const isRestored = stamp && !urls?.isDeepLink(tab.read().href);
  // The entries before a deep link are not its screens'. It begins a run where its URL was last a page's.
  beginRun(
    session,
    [],
    stamp && !isRestored ? { ...stamp, run: createRunName(), base: stamp.page ?? stamp.position } : stamp,
  );
  if (isRestored) arriveAt(state.trail, stamp);
  session.follow(isRestored ? 'shared' : 'linked');
  state.trail.unmounted = stillUnmounted(state.trail.arrival?.screens ?? [], state.trail.steps);
  state.errand = { type: 'arrive', isOtherRun: true };
}

/** Makes the screens agree with the current entry, which is of another run. It asks no guards of what a URL replaces. */
export function enterRun(session: Session, stamp: Stamp | undefined): void {
  const { state, urls, tab } = session;
  const { href } = tab.read();
  state.misplaced = [];
  if (urls?.owns(href)) {
    state.urlOwner = 'screens';
    urls.show(href, stamp);
    return adoptEntry(session, stamp);
  }
  // A router that undoes a traversal has gone nowhere, and may have a question open.
  const hasMoved = state.deciding !== 'router' && !isSamePath(routeOf(href), routeOf(state.place.href));
  session.follow();
  if (hasMoved) dismissForNavigation(state.trail.steps);
  state.urlOwner = 'router';
  beginRun(session, state.trail.steps, stamp);
  state.errand = { type: 'arrive', isOtherRun: true };
}

/**
 * Follows a move to the current entry if the screens' guards allow, and returns whether it has. If they take their
 * time, history goes back meanwhile, and the move is made again once they agree.
 */
export function leaveRun(session: Session, options: LeaveOptions, write?: 'push' | 'replace'): boolean {
  const { state, tab } = session;
  const { position, trail } = state;
  const { href, state: entryState } = tab.read();
  // A stamp that has come along with another's write was made for another URL.
  const stamp = write ? undefined : readStamp(entryState);
  const verdict = askToLeaveRun(session, stamp, options);
  if (verdict === true) enterRun(session, stamp);
  else if (write === 'push') state.errand = { type: 'label' };
  else if (write) session.connection.write(false, state.place);
  if (typeof verdict === 'boolean') return verdict;

  state.deciding = 'guards';
  void verdict.then((isAllowed) => {
    session.follow();
    state.deciding = undefined;
    if (isAllowed && state.trail === trail)
      state.errand = { type: 'resume', position, href: write === 'replace' ? href : undefined };
    session.sync();
  });
  return false;
}

function askToLeaveRun(session: Session, stamp: Stamp | undefined, options: LeaveOptions): boolean | Promise<boolean> {
  const { state, tab, urls, roots } = session;
  const { href } = tab.read();
  if (urls?.owns(href)) return askToLeave(urls.findLeaving(href, stamp), { reason: 'removed' });

  const route = { from: routeOf(state.place.href), to: routeOf(href), includesHost: false };
  const isRoutersTurn = state.deciding === 'router' || [...roots].some((stack) => bridged.has(stack));
  const askTheRest = (): boolean | Promise<boolean> => isRoutersTurn || askToNavigate([...roots], route);
  const { steps, base } = state.trail;
  const closed = closeAll(steps.slice(stepsAt(state.trail, base.last).length), options);
  return typeof closed === 'boolean' ? closed && askTheRest() : closed.then((isClosed) => isClosed && askTheRest());
}
