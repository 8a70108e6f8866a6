// The project's targets, as ratios between cells of one run. A default run measures the cells that are named here.
import { DIALOG_PEERS, PAGE_PEERS } from './scenarios.js';

const INERT_PEERS = ['radix', 'react-aria'];

/** Ours against the best of `peers`, in one case of a scenario. With `aboveFloor`, the floor's figure is taken off both. */
function target(work, [scenario, label], metric, peers, limit, { aboveFloor } = {}) {
  const cell = (subject) => ({ scenario, label: String(label), subject });
  return { work, metric, limit, ours: cell('ours'), peers: peers.map(cell), floor: aboveFloor && cell('floor') };
}

const TARGETS = [
  target('Code-split page, click to content', ['split', 50], 'click', PAGE_PEERS, 0.33),
  target('The same, beside preloading on intent', ['split', 50], 'click', ['tanstack'], 1),
  target('200 rows of MUI rendered ahead, click to content', ['ahead', 50], 'click', ['floor'], 0.5),
  target('Page over 2,000, total', ['page', 2000], 'total', PAGE_PEERS, 0.4),
  target('Page over 20,000, total', ['page', 20000], 'total', PAGE_PEERS, 0.15),
  target('Page at depth 100, total', ['depth', 100], 'total', PAGE_PEERS, 0.75),
  target('Dialog over 2,000, opening frame', ['dialog', 2000], 'openFrame', INERT_PEERS, 0.45),
  target('Dialog over 20,000, opening frame', ['dialog', 20000], 'openFrame', INERT_PEERS, 0.16),
  target('Dialog over 20,000, opening and closing frames', ['dialog', 20000], 'firstFrame', INERT_PEERS, 0.55),
  ...[2000, 7000, 20000, 30000].map((size) =>
    target(`Dialog over ${size.toLocaleString('en')}, total`, ['dialog', size], 'total', ['react-aria'], 1),
  ),
  target('Page over 50, total above the floor', ['page', 50], 'total', PAGE_PEERS, 0.5, { aboveFloor: true }),
  target('Dialog over 50, total above the floor', ['dialog', 50], 'total', DIALOG_PEERS, 0.5, { aboveFloor: true }),
  target('Arrow key among 1,000 items, total', ['focus', 'grid-1000'], 'total', ['norigin'], 0.5),
  target('Gzipped bytes, pages and dialogs', ['size', 'both'], 'bytes', ['stackflow-radix'], 0.63),
  target('The same with sheets, gestures, URLs, Confirm and popovers', ['size', 'kit'], 'bytes', ['peers'], 0.65),
];

export function isNeededByTargets(scenario, { label, subject }) {
  return TARGETS.flatMap(({ ours, peers, floor }) => [ours, ...peers, ...(floor ? [floor] : [])]).some(
    (cell) => cell.scenario === scenario && cell.label === label && cell.subject === subject,
  );
}

/** A row for each target. One that lacks a figure is neither met nor missed. */
export function judge(results) {
  return TARGETS.map(({ work, metric, limit, ...cells }) => {
    const read = ({ scenario, label, subject }) =>
      results[scenario]?.find((row) => row.case === label && row.subject === subject)?.[metric];
    const ours = read(cells.ours);
    const theirs = Math.min(...cells.peers.map(read));
    const floor = cells.floor ? read(cells.floor) : 0;
    if (!Number.isFinite(ours + theirs + floor)) return { work, result: 'not measured' };
    return {
      work,
      ours,
      beside: cells.peers.find((peer) => read(peer) === theirs).subject,
      theirs,
      floor: floor || undefined,
      ratio: theirs > floor ? `${((ours - floor) / (theirs - floor)).toFixed(2)}×` : 'n/a',
      atMost: `${limit}×`,
      result: ours - floor <= limit * (theirs - floor) ? 'met' : 'MISSED',
    };
  });
}
