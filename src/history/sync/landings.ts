// What the user's traversals do. They are requests to the stacks, which history then follows.
import type { LeaveOptions } from '../../core/call.types.ts';
import { listActiveStacks, listOpenScreens } from '../../core/plugin-tools.ts';
import { arriveAt, counterpartOf, endArrival, fitsSteps } from './arrival.ts';
import { leaveRun } from './runs.ts';
import type { Session } from './session.types.ts';
import { readStamp } from './stamp.ts';
import { errandAfterArrival, lastPlaceOf, readLanding } from './state.ts';
import type { Landing } from './tab.ts';
import { countLasting, stepsAt, topOf } from './trail.ts';
import { closeAll, closeTop, findPressed, reopenPage } from './traversal.ts';
import { onWritten } from './writes.ts';

export function onLanded(session: Session, landing: Landing): void {
  const { state, tab, connection } = session;
  const now = tab.read();
  const move = readLanding(state, now, landing.goal, connection.recall());
  if (move.type === 'fragment') return onWritten(session, move.isPush);

  const { errand } = state;
  const from = errand?.type === 'skip' ? errand.from : state.position;
  const isNews = state.urlOwner === 'screens' && now.href !== lastPlaceOf(state).href;
  state.position = move.position;
  state.isWritten = false;
  connection.mark(move.position);
  if (move.type === 'arrival') {
    if (!isNews && !(errand?.type === 'resume' && errand.position === move.position)) landing.hide();
    return;
  }

  state.errand = undefined;
  session.follow();
  const options: LeaveOptions = { transition: landing.isAnimated ? 'none' : undefined };
  const isOneBack = from - move.position === 1 && !(landing.isScripted && state.deciding === 'router');
  const pressed = isOneBack ? findPressed(state.trail.steps) : undefined;
  if (pressed?.kind === 'passing') {
    closeTop(pressed, options);
    return landing.hide();
  }

  if (move.type === 'within') {
    if (!isNews) landing.hide();
    if (state.misplaced.length) return;
    const { steps } = state.trail;
    const ahead = steps.slice(stepsAt(state.trail, move.position).length);
    if (move.position > from) void closeAll(steps.slice(countLasting(steps)), options);
    else if (pressed && ahead.length && pressed.kind !== 'shared') closeTop(pressed, options);
    else void closeAll(ahead, options);
    arriveWithinRun(session, move.position > from ? from : undefined, landing.isAnimated);
  } else if (leaveRun(session, options)) {
    state.mayHaveOthersAhead = true;
    if (move.position > from) noteForward(session, from);
    if (state.urlOwner === 'router') letRouterDecide(session);
  } else landing.hide();
}

function arriveWithinRun(session: Session, from: number | undefined, isAnimated: boolean): void {
  const { state } = session;
  const stamp = readStamp(session.tab.read().state);
  session.follow();
  if (!stamp || state.trail.written < topOf(state.trail).last) return;
  arriveAt(state.trail, stamp, from);
  state.errand = { type: 'arrive', from, isAnimated, isOtherRun: false };
}

function noteForward({ state }: Session, from: number): void {
  if (state.errand?.type === 'arrive') state.errand.from = from;
}

function letRouterDecide({ state, connection }: Session): void {
  state.deciding = 'router';
  connection.afterRouter(() => {
    if (state.deciding === 'router') state.deciding = undefined;
  });
}

/** Reopens what Forward has reached, and ends the arrival. Returns false while a screen's nested stacks are awaited. */
export function finishArrival(session: Session): boolean {
  const { state, urls } = session;
  const { trail, errand } = state;
  const { arrival } = trail;
  const isTopShown = (): boolean => [...session.roots].flatMap(listOpenScreens).at(-1)?.hasShown !== false;
  if (arrival?.from !== undefined && errand?.type === 'arrive' && fitsSteps(arrival, trail.steps)) {
    const options: LeaveOptions = { transition: errand.isAnimated ? 'none' : undefined };
    const open = new Set(trail.steps.map((step) => counterpartOf(arrival, step)));
    for (const page of arrival.screens) {
      if (trail.arrival !== arrival) break;
      if (open.has(page)) continue;
      const active = [...session.roots].flatMap(listActiveStacks);
      const hasStack = reopenPage(page, trail, { active, urls, options });
      if (!hasStack && page.at > arrival.from && !isTopShown()) return false;
      session.follow();
    }
  }
  if (trail.arrival && !isTopShown()) return false;
  endArrival(trail);
  state.errand = errandAfterArrival(state, arrival);
  return true;
}
