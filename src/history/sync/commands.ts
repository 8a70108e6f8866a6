import { acceptPush, createRunName, enterRun } from './runs.ts';
import type { Session } from './session.types.ts';
import { canStamp, isSameStamp, readStamp, withStamp } from './stamp.ts';
import type { Command } from './state.ts';
import type { Step } from './steps.ts';
import { createTrail, forgetBefore, stampFor, stepsAt } from './trail.ts';

/** Carries a command out. If the browser has to be waited for, the tab is busy afterwards. */
export function runCommand(session: Session, command: Command): void {
  const { state, connection } = session;
  switch (command.type) {
    case 'travel': {
      const nearest = connection.nearest(state.position, command.goal);
      if (nearest !== command.goal) return giveUpTravel(session, command.goal, nearest);
      return connection.travel(state.position, nearest);
    }
    case 'stepForward':
      return connection.stepForward();
    case 'label': {
      const { state: theirs, href } = session.tab.read();
      const stamp = stampFor(createTrail(createRunName(), state.position), state.position);
      if (connection.write(false, { state: withStamp(theirs, stamp), href })) state.errand = undefined;
      return;
    }
    case 'replace':
    case 'push':
      return writeEntry(session, command.type === 'push');
    case 'repeatPush':
      if (!connection.write(true, command.place)) return;
      state.misplaced.shift();
      notePush(session);
      acceptPush(session);
      return;
    case 'enter':
      return enter(session, command.href);
  }
}

/** History cannot get nearer to `goal` than `nearest`. With no goal, it had nothing ahead. */
export function giveUpTravel({ state }: Session, goal: number | undefined, nearest: number): void {
  const { errand, trail } = state;
  state.errand = undefined;
  state.isWritten = false;
  if (goal === undefined) {
    state.mayHaveOthersAhead = false;
    if (errand?.type === 'skip') state.errand = { type: 'resume', position: errand.from };
  } else if (errand?.type === 'resume') return;
  else if (goal < nearest) forgetBefore(trail, nearest);
  else trail.written = nearest;
}

function notePush({ state, connection }: Session): void {
  connection.mark(++state.position);
  state.mayHaveOthersAhead = false;
}

function enter(session: Session, href: string | undefined): void {
  const { state, tab, connection } = session;
  const now = tab.read();
  if (href && href !== now.href && !connection.write(false, { state: now.state, href })) return;
  const stamp = href ? undefined : readStamp(now.state);
  state.errand = undefined;
  if (!isSameStamp(stamp, stampFor(state.trail, state.position))) enterRun(session, stamp);
}

function writeEntry(session: Session, isPush: boolean): void {
  const { state, tab, connection } = session;
  const target = state.position + Number(isPush);
  const steps = stepsAt(state.trail, target);
  const stamp = stampFor(state.trail, target);
  const now = tab.read();
  const { state: theirs, href } =
    state.urlOwner === 'screens' ? { state: now.state, href: hrefFor(session, steps, isPush) } : state.place;
  const isCurrent = href === now.href && (isSameStamp(readStamp(now.state), stamp) || !canStamp(theirs));
  if (isPush || !isCurrent) {
    if (!connection.write(isPush, { state: withStamp(isPush && !canStamp(theirs) ? null : theirs, stamp), href }))
      return;
  }
  if (isPush) {
    notePush(session);
    state.trail.written = target;
  } else connection.mark(target);
  if (state.urlOwner === 'screens') state.place = tab.read();
  state.isWritten = true;
  // After the write, so that the entry before keeps its own title in the browser's list.
  showTitle(session, steps);
}

/** A screen with no URL keeps that of the entry before, with its fragment. */
function hrefFor({ state, tab, urls }: Session, steps: readonly Step[], isPush: boolean): string {
  const { href } = tab.read();
  if (!isPush) return urls!.resolve(steps, href);
  const step = steps.findLast(({ url }) => url);
  return step && step.at > state.position ? new URL(step.url!, href).href : href;
}

export function showTitle({ connection }: Session, steps: readonly Step[]): void {
  connection.setTitle(steps.findLast(({ title }) => title !== undefined)?.title);
}
