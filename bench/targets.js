// The project's targets, as ratios between cells of one run.
import { format } from './report.js';
import { DIALOG_PEERS, PAGE_PEERS, sizes } from './scenarios.js';

/** A page below this size is judged by its time above the floor. */
const SMALL = 500;
/** From this size on, the targets set for 20,000 elements alone apply too. */
const LARGE = 10000;

/** Limits are set at 2,000 and 20,000 elements. Between the two, they follow a line on a log-log scale. */
const limitAt = (size, at2000, at20000) =>
  at2000 * (at20000 / at2000) ** Math.min(1, Math.max(0, Math.log10(size / 2000)));

const times = (cell) => `${format(cell.firstFrame)} / ${format(cell.total)} / ${format(cell.longestTask)}`;

/** `ours` and `theirs` are the two amounts compared. A row that lacks one is neither met nor missed. */
function verdict(target, limit, ours, theirs, details) {
  const atMost = `${limit.toFixed(2)}×`;
  if (!Number.isFinite(ours + theirs)) return { target, atMost, result: 'not measured' };
  const ratio = theirs > 0 ? `${(ours / theirs).toFixed(2)}×` : 'n/a';
  return { target, ...details(), ratio, atMost, result: ours <= limit * theirs ? 'met' : 'MISSED' };
}

export function targets(results) {
  const find = (scenario, label, subject) =>
    results[scenario]?.find((row) => row.case === String(label) && row.subject === subject);

  function compare(target, limit, metric, ours, rivals, base = 0) {
    const best = Math.min(...rivals.map((rival) => rival?.[metric]));
    return verdict(target, limit, ours?.[metric] - base, best - base, () => {
      const rival = rivals.find((cell) => cell[metric] === best);
      const name = rival.subject === 'ours' ? `depth ${rival.case}` : rival.subject;
      const beside = base ? `${name}, floor ${format(base)}` : name;
      return { ours: times(ours), beside, theirs: times(rival) };
    });
  }
  function against(peers, scenario, size, what, metric, limit, base) {
    const rivals = peers.map((peer) => find(scenario, size, peer));
    return compare(`${scenario} over ${size}, ${what}`, limit, metric, find(scenario, size, 'ours'), rivals, base);
  }
  function aboveFloor(peers, scenario, size) {
    const floor = find(scenario, size, 'floor')?.total ?? NaN;
    return against(peers, scenario, size, 'total above the floor', 'total', 0.5, floor);
  }
  const atDepth = (depth, limit) =>
    compare(`page at depth ${depth}, total`, limit, 'total', find('depth', depth, 'ours'), [find('depth', 1, 'ours')]);

  function bystanders() {
    const row = { target: 'renders of bystander screens', atMost: 0 };
    const counted = Object.values(results)
      .flat()
      .filter(({ subject, renders }) => subject.startsWith('ours') && renders !== undefined);
    if (!counted.length) return { ...row, result: 'not measured' };
    const most = Math.max(...counted.map(({ renders }) => renders));
    return { ...row, ours: most, result: most ? 'MISSED' : 'met' };
  }
  function bytes() {
    const ours = find('size', 'dialog', 'ours')?.bytes;
    const theirs = find('size', 'page', 'stackflow')?.bytes + find('size', 'dialog', 'radix')?.bytes;
    const details = () => ({ ours: `${ours} B`, beside: 'stackflow + radix', theirs: `${theirs} B` });
    return verdict('gzipped JS and CSS', 1 / 3, ours, theirs, details);
  }

  const sizable = sizes.filter((size) => size >= SMALL);
  return [
    ...sizable.map((size) => against(PAGE_PEERS, 'page', size, 'total', 'total', limitAt(size, 0.5, 0.17))),
    atDepth(100, 1.25),
    atDepth(1000, 2),
    ...sizable.map((size) =>
      against(['radix', 'react-aria'], 'dialog', size, 'first frame', 'firstFrame', limitAt(size, 0.5, 0.25)),
    ),
    ...sizes
      .filter((size) => size >= LARGE)
      .flatMap((size) => [
        against(['base-ui'], 'dialog', size, 'first frame (Base UI)', 'firstFrame', 0.8),
        against(['react-aria'], 'dialog', size, 'total', 'total', 1.1),
      ]),
    ...sizes
      .filter((size) => size < SMALL)
      .flatMap((size) => [aboveFloor(PAGE_PEERS, 'page', size), aboveFloor(DIALOG_PEERS, 'dialog', size)]),
    bystanders(),
    bytes(),
  ];
}
