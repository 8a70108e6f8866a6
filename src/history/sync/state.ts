// The rules of the sync, as functions of its state alone. They touch neither a browser nor a stack.
import { isOutOfDate } from './arrival.ts';
import { canStamp, readStamp } from './stamp.ts';
import type { Span } from './steps.ts';
import type { Place } from './tab.ts';
import { topOf, type Arrival, type Trail } from './trail.ts';

/** A traversal of the user's that is not over yet. Any change that moves the screens cancels it. */
export type Errand =
  /** Screens are taking their places in the entry that was reached. `from` is where Forward was pressed. */
  | { type: 'arrive'; from?: number; isOtherRun: boolean; isAnimated?: boolean }
  /** Forward reached an entry with nothing to show, and goes on to the next. */
  | { type: 'skip'; from: number }
  /** Guards have held back a URL that was pushed. Forward still leads to its entry, which needs a position. */
  | { type: 'label' }
  /** History is to go to `position` and show what is there. `href` is a URL that was written there while guards said no. */
  | { type: 'resume'; position: number; href?: string };

export interface SyncState {
  /** The position of the current entry. Only differences between positions mean anything. */
  position: number;
  trail: Trail;
  urlOwner: 'router' | 'screens';
  /** The entry as the router made it, which all entries of the run copy. If the screens own the URL: the latest. */
  place: Place;
  /** Pushes that others made onto a dialog's entry. They are made again beneath it, so that they outlast it. */
  misplaced: Place[];
  /** The current entry holds what the steps call for. */
  isWritten: boolean;
  /** Entries of another run or document may follow this run's. A push of ours rules that out. */
  mayHaveOthersAhead: boolean;
  errand?: Errand;
  /** Who is making up their mind about a traversal. A question of theirs adds no entry, as that would erase Forward. */
  deciding?: 'router' | 'guards';
}

export type Command =
  | { type: 'travel'; goal: number }
  | { type: 'stepForward' }
  /** Stamps the current entry as a run of its own, with no screens. */
  | { type: 'label' }
  /** Brings the current entry up to date. */
  | { type: 'replace' }
  /** Adds the next entry that the steps call for. */
  | { type: 'push' }
  /** Makes the first misplaced push again. */
  | { type: 'repeatPush'; place: Place }
  /** Shows what the current entry calls for. */
  | { type: 'enter'; href: string | undefined };

/** The next thing to do so that history agrees with the steps, or undefined once it does. */
export function nextCommand(state: Readonly<SyncState>): Command | undefined {
  const { position, trail, errand, misplaced, isWritten } = state;
  if (errand?.type === 'skip') return { type: 'stepForward' };
  if (errand?.type === 'label') return errand;
  if (errand?.type === 'resume') {
    return errand.position === position
      ? { type: 'enter', href: errand.href }
      : { type: 'travel', goal: errand.position };
  }
  const [place] = misplaced;
  const end = (place ? pageOf(state) : topOf(trail)).last;
  const goal = Math.min(trail.written, end);
  if (goal !== position) return { type: 'travel', goal };
  if (!isWritten) return { type: 'replace' };
  if (position < end) return { type: 'push' };
  return place && { type: 'repeatPush', place };
}

/** The entries after which another's push belongs: the router's own, or those of the topmost page. */
export function pageOf({ trail, urlOwner }: Readonly<SyncState>): Span {
  const page = urlOwner === 'screens' && trail.steps.findLast(({ entry, url }) => url ?? entry.traits.isOpaque);
  return page || trail.base;
}

/** The entry as others last knew it. */
export function lastPlaceOf({ misplaced, place }: Readonly<SyncState>): Place {
  return misplaced.at(-1) ?? place;
}

export type Move =
  /** Browsers report a jump to a fragment as a traversal, but it is a write. */
  | { type: 'fragment'; isPush: boolean }
  /** `'arrival'` is the end of a traversal of ours. The others are the user's, within the run or out of it. */
  | { type: 'arrival' | 'within' | 'away'; position: number };

/** What a landing on `now` was. `marked` is the position that the tab remembers for that entry. */
export function readLanding(state: Readonly<SyncState>, now: Place, goal?: number, marked?: number): Move {
  const { trail, place } = state;
  const stamp = readStamp(now.state);
  const { href } = lastPlaceOf(state);
  const isNew = goal === undefined && (marked ?? state.position) === state.position;
  if (isNew && now.state === null && now.href.split('#')[0] === href.split('#')[0]) {
    return { type: 'fragment', isPush: now.href !== href && marked === undefined };
  }
  // An entry with no room for a stamp is known only by its key or its URL.
  const isBase = !stamp && (marked === trail.base.at || (now.href === place.href && !canStamp(place.state)));
  const position = stamp?.position ?? marked ?? (isBase ? trail.base.at : (goal ?? trail.base.at - 1));
  if (position === goal) return { type: 'arrival', position };
  // The steps may have been restored from an entry that was out of date, and then this one knows better.
  const isNewer = state.urlOwner === 'screens' && (stamp?.revision ?? 0) > trail.revision;
  return { type: isBase || (stamp?.run === trail.run && !isNewer) ? 'within' : 'away', position };
}

/** What is left of a traversal once the screens have taken their places. They may not reach up to its entry. */
export function errandAfterArrival(state: Readonly<SyncState>, arrival: Arrival | undefined): Errand | undefined {
  const { errand, trail, position, urlOwner, mayHaveOthersAhead } = state;
  const { last } = topOf(trail);
  if (errand?.type !== 'arrive') return errand;
  if (last >= position) return undefined;
  const { from = -Infinity, isOtherRun } = errand;
  if (last <= from && mayHaveOthersAhead) {
    const isLoadable = !isOtherRun && urlOwner === 'screens' && arrival && hasUrlOfItsOwn(trail, arrival);
    return isLoadable ? { type: 'resume', position } : { type: 'skip', from };
  }
  // The entry to fall back on may have been given to other screens since this one was written.
  return isOtherRun && urlOwner === 'screens' ? { type: 'resume', position: last } : undefined;
}

/** Such an entry can be opened as a deep link, though the screens beneath its own are gone. */
function hasUrlOfItsOwn(trail: Trail, { stamp, screens }: Arrival): boolean {
  // A nested stack may be a tab that is hidden now.
  return (
    stamp.page === undefined &&
    !isOutOfDate(trail, stamp) &&
    screens.findLast(({ at }) => at === stamp.top)?.address === ''
  );
}
