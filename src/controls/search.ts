import { ancestry, isWithin } from '../dom/tree.ts';
import type { Area } from './area.ts';
import { canTakeFocus, isInSight, listControls } from './candidates.ts';
import {
  contains,
  isAhead,
  isVertical,
  measure,
  middleOf,
  offsetOf,
  overlapOf,
  type Direction,
  type Span,
} from './geometry.ts';

interface Candidate {
  readonly control: HTMLElement;
  readonly span: Span;
}

/** A pixel to the side counts as much as this many ahead. */
const SIDEWAYS_COST = 2;

/**
 * The control that lies in `direction` from `origin`. It looks in the closest container first and then in each one
 * around that, so that focus stays in a row, a list or a sidebar until its end.
 */
export function findNext(origin: HTMLElement, direction: Direction, area: Area): HTMLElement | undefined {
  const from = measure(origin, direction);
  // A page scrolls up and down, so only to the side is a control under a panel out of sight for good.
  const covers = isVertical(direction)
    ? []
    : area.panels.flatMap((at) => at.querySelector('[data-screen-panel]') ?? []);
  const isCovered = ({ control, span }: Candidate): boolean =>
    covers.some((box) => !isWithin(box, control) && contains(measure(box, direction), span));
  let searched: Element | undefined;

  for (const container of ancestry(origin)) {
    const candidates: Candidate[] = [];
    for (const control of listControls(container, (element) => element === searched || area.isBlocked(element))) {
      const span = measure(control, direction);
      if (liesAhead(from, span)) candidates.push({ control, span });
    }
    const isEligible = (candidate: Candidate): boolean =>
      !isInOtherLane(from, candidate, container, direction) &&
      isInSight(candidate.control, container) &&
      !isCovered(candidate) &&
      canTakeFocus(candidate.control);
    const best = (isVertical(direction) ? chooseInNextRow : chooseBeside)(from, candidates, isEligible);
    if (best || container === area.root) return best?.control;
    searched = container;
  }
  return undefined;
}

/** One control may lie on another, as a button does on a card. Then their middles decide. */
function liesAhead(from: Span, to: Span): boolean {
  if (to.far === to.near || to.end === to.start) return false;
  return contains(from, to) || contains(to, from) ? middleOf(to) > middleOf(from) : isAhead(from, to);
}

/** Whether it belongs to a row or column that runs alongside. Right at the end of a row does not lead to a longer row. */
function isInOtherLane(from: Span, { control, span }: Candidate, container: Element, direction: Direction): boolean {
  if (offsetOf(from, span) < 0) return false;
  const path = ancestry(control);
  return path.slice(1, path.indexOf(container)).some((group) => {
    const lane = measure(group, direction);
    return lane.far > lane.near && lane.end > lane.start && offsetOf(from, lane) >= 0 && !isAhead(from, lane);
  });
}

type Test = (candidate: Candidate) => boolean;

/** Up and down never skip a row, even if nothing in it is in line. */
function chooseInNextRow(from: Span, candidates: Candidate[], isEligible: Test): Candidate | undefined {
  const row = findNearestRank(candidates, isEligible);
  return chooseInLine(from, row, isEligible) ?? findLowest(row, ({ span }) => offsetOf(from, span), isEligible);
}

/** Left and right stay in their row if it goes on. */
function chooseBeside(from: Span, candidates: Candidate[], isEligible: Test): Candidate | undefined {
  const distance = ({ span }: Candidate): number => span.near + SIDEWAYS_COST * offsetOf(from, span);
  return chooseInLine(from, candidates, isEligible) ?? findLowest(candidates, distance, isEligible);
}

/** Of the nearest that are in line, the one that is most so. Below a wide control that is the first of several. */
function chooseInLine(from: Span, candidates: Candidate[], isEligible: Test): Candidate | undefined {
  const inLine = candidates.filter(({ span }) => offsetOf(from, span) < 0);
  return findLowest(findNearestRank(inLine, isEligible), ({ span }) => -overlapOf(from, span), isEligible);
}

/** The nearest candidate, and those abreast of it. */
function findNearestRank(candidates: Candidate[], isEligible: Test): Candidate[] {
  const nearest = findLowest(candidates, ({ span }) => span.near, isEligible);
  return nearest ? candidates.filter(({ span }) => !isAhead(nearest.span, span)) : [];
}

/** `isEligible` reads styles, so it is asked of the best candidates only. */
function findLowest(
  candidates: Candidate[],
  cost: (one: Candidate) => number,
  isEligible: Test,
): Candidate | undefined {
  return candidates.toSorted((first, second) => cost(first) - cost(second)).find(isEligible);
}
