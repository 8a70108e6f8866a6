import { dismissForNavigation, isSamePath, routeOf } from '../navigation.ts';
import { acceptPush, beginRun, leaveRun } from './runs.ts';
import type { Session } from './session.types.ts';
import { lastPlaceOf, pageOf } from './state.ts';

/** A router, the app or a link to a fragment has written to history. */
export function onWritten(session: Session, isPush: boolean): void {
  const { state, tab, connection, urls } = session;
  session.follow();
  const { trail, misplaced } = state;
  const left = lastPlaceOf(state);
  const now = tab.read();
  const isOnPage = state.position === pageOf(state).last && !misplaced.length && !connection.isBusy();
  if (isPush) {
    trail.written = Math.min(trail.written, state.position++);
    trail.closed = [];
    trail.arrival = state.errand = undefined;
    state.mayHaveOthersAhead = false;
  }
  connection.mark(state.position);
  state.isWritten = false;

  const isOurs = !!urls?.owns(now.href);
  const hasNewOwner = isOurs
    ? state.urlOwner === 'router' || !urls!.isSame(now.href, left.href)
    : state.urlOwner === 'screens';
  const dismissed = isOurs || isSamePath(routeOf(now.href), routeOf(left.href)) ? [] : [...trail.steps];
  if (!hasNewOwner) {
    if (isPush && isOnPage) acceptPush(session);
    else if (isPush) misplaced.push(now);
    else if (misplaced.length) misplaced[misplaced.length - 1] = now;
    else state.place = now;
  } else if (!isOurs) {
    state.urlOwner = 'router';
    state.misplaced = [];
    beginRun(session, trail.steps);
  }

  // Next.js writes from an insertion effect, where nothing may ask React to render.
  const release = session.hold();
  queueMicrotask(() => {
    if (isOurs && hasNewOwner) leaveRun(session, {}, isPush ? 'push' : 'replace');
    dismissForNavigation(dismissed);
    // The stacks apply those dismissals first.
    queueMicrotask(release);
  });
}
