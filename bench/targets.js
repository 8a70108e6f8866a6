// The project's targets, as ratios between cells of one run.
import { format } from './report.js';
import { DIALOG_PEERS, NON_MODAL_PEERS, PAGE_PEERS, SHARED_SIZE, sizes, TAB_PEERS } from './scenarios.js';

/** A page below this size is judged by its time above the floor. */
const SMALL = 500;
/** From this size on, the targets set for 20,000 elements alone apply too. */
const LARGE = 10000;
/** A cost counts as flat within this factor, which allows for noise. */
const FLAT = 1.2;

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
      const beside = base ? `${rival.subject}, floor ${format(base)}` : rival.subject;
      return { ours: times(ours), beside, theirs: times(rival) };
    });
  }
  function against(peers, scenario, size, what, metric, limit, base) {
    const rivals = peers.map((peer) => find(scenario, size, peer));
    const work = scenario === 'depth' ? `page at depth ${size}` : `${scenario} over ${size}`;
    return compare(`${work}, ${what}`, limit, metric, find(scenario, size, 'ours'), rivals, base);
  }
  function aboveFloor(peers, scenario, size) {
    const floor = find(scenario, size, 'floor')?.total ?? NaN;
    return against(peers, scenario, size, 'total above the floor', 'total', 0.5, floor);
  }
  /** The browser's own work grows with the page. Ours may grow by as much as the floor does, and no more. */
  function growth(scenario) {
    const [smallest, largest] = [Math.min(...sizes), Math.max(...sizes)];
    const total = (size, subject) => find(scenario, size, subject)?.total;
    const flat = total(smallest, 'ours') + total(largest, 'floor') - total(smallest, 'floor');
    const ours = total(largest, 'ours');
    const details = () => ({ ours, beside: `ours over ${smallest} + the floor's growth`, theirs: flat });
    return verdict(`${scenario} over ${largest}, total against a flat cost`, FLAT, ours, flat, details);
  }
  function sharedPush() {
    const [ours, theirs] = ['ours-shared', 'stackflow'].map(
      (name) => find('motion-shared', SHARED_SIZE, name)?.droppedOnOpen,
    );
    const details = () => ({ ours: `${format(ours)} frames`, beside: 'stackflow', theirs: `${format(theirs)} frames` });
    return verdict(`'ios' push with a shared element over ${SHARED_SIZE}, frames dropped`, 0.5, ours, theirs, details);
  }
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
    return verdict('gzipped JS and CSS', 0.63, ours, theirs, details);
  }

  const sizable = sizes.filter((size) => size >= SMALL);
  return [
    ...sizable.map((size) => against(PAGE_PEERS, 'page', size, 'total', 'total', limitAt(size, 0.4, 0.15))),
    against(PAGE_PEERS, 'depth', 100, 'total', 'total', 0.75),
    ...sizable.flatMap((size) => [
      against(['radix', 'react-aria'], 'dialog', size, 'opening frame', 'openFrame', limitAt(size, 0.45, 0.16)),
      against(['react-aria'], 'dialog', size, 'total', 'total', 1),
    ]),
    ...sizes
      .filter((size) => size >= LARGE)
      .map((size) => against(['radix', 'react-aria'], 'dialog', size, 'both frames', 'firstFrame', 0.55)),
    ...sizes
      .filter((size) => size < SMALL)
      .flatMap((size) => [aboveFloor(PAGE_PEERS, 'page', size), aboveFloor(DIALOG_PEERS, 'dialog', size)]),
    ...Object.entries(NON_MODAL_PEERS).flatMap(([scenario, peers]) => [
      ...sizes.map((size) => aboveFloor(peers, scenario, size)),
      ...(sizes.length > 1 ? [growth(scenario)] : []),
    ]),
    ...sizes
      .filter((size) => size >= LARGE)
      .map((size) => against(TAB_PEERS, 'tabs', size, 'switch back', 'total', 0.2)),
    sharedPush(),
    bystanders(),
    bytes(),
  ];
}
