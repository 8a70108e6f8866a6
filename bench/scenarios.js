// What is measured. A scenario is a measure and its cells; a cell is one adapter with one config of the fixture.
import { focus } from './focus.js';
import {
  burst,
  click,
  cycle,
  drag,
  firstClick,
  frames,
  heap,
  motion,
  probe,
  slowClick,
  switchBack,
  typing,
} from './measures.js';

const sizesOr = (usual) => (process.env.SIZES ?? usual).split(',').map(Number);
const sizes = sizesOr('50,2000,20000');
if (!sizes.every((size) => Number.isInteger(size) && size >= 20)) {
  throw new Error(`SIZES is "${process.env.SIZES}". Give element counts of 20 or more, such as SIZES=300,9000.`);
}
const largest = Math.max(...sizes);

/** The page that a push with a shared element goes over. */
const SHARED_SIZE = 2000;

export const PAGE_PEERS = ['stackflow', 'react-navigation'];
export const DIALOG_PEERS = ['radix', 'react-aria', 'base-ui'];
const TAB_PEERS = ['react-navigation', 'ionic'];
const NON_MODAL_PEERS = { popover: ['radix', 'base-ui'], panel: ['radix'] };
const pages = ['ours', ...PAGE_PEERS];
const dialogs = ['ours', ...DIALOG_PEERS];
const hosts = ['ours-host', ...DIALOG_PEERS];
const outside = pages.map((name) => `${name}-outside`);

const cells = (label, kind, subjects, config) =>
  subjects.map((subject) => ({ label: String(label), subject, adapter: `${kind}/${subject}`, config }));
const overSizes = (kind, subjects, config, baseSizes = sizes) =>
  baseSizes.flatMap((baseSize) => cells(baseSize, kind, subjects, { baseSize, ...config }));
const bothKinds = (config) => [...cells('page', 'page', pages, config), ...cells('dialog', 'dialog', dialogs, config)];
const nonModal = (kind, config) =>
  overSizes(kind, ['ours', ...NON_MODAL_PEERS[kind], 'floor'], { beside: kind, ...config });
const atDepth = (depth, subjects) => cells(depth, 'page', subjects, { depth, baseSize: 200, pushedSize: 200 });
const bursts = (operations, subjects) =>
  ['pairs', 'pile'].flatMap((order) => cells(`${order}-${operations}`, 'page', subjects, { operations, order }));

/** The peer that each kind of screen is shown beside. Vaul cannot turn its animation off, so a sheet gets a dialog. */
const KINDS = {
  page: 'page/stackflow',
  dialog: 'dialog/react-aria',
  sheet: 'dialog/react-aria',
  panel: 'panel/radix',
  popover: 'popover/radix',
};
const WAYS = ['hook', 'outside', 'inline', 'link', 'back'];

/** Each kind of screen through each way in. A popover has no history entry, so Back is no way out of it. */
const ways = Object.entries(KINDS).flatMap(([kind, peer]) =>
  sizes.flatMap((baseSize) => {
    const label = `${kind}-${baseSize}`;
    const config = { baseSize, kind, beside: kind in NON_MODAL_PEERS && kind };
    const ours = WAYS.filter((way) => kind !== 'popover' || way !== 'back');
    return [
      ...ours.map((way) => ({ label, subject: way, adapter: 'ways/ours', config: { ...config, way } })),
      { label, subject: peer.split('/')[1], adapter: peer, config },
    ];
  }),
);

export const scenarios = {
  size: {
    cells: [
      ...bothKinds(),
      ...cells('both', 'dialog', ['ours']),
      ...cells('both', 'kit', ['stackflow-radix']),
      ...cells('kit', 'kit', ['ours', 'peers']),
    ],
  },
  split: { measure: firstClick, cells: overSizes('split', [...pages, 'tanstack'], { hoverMs: 200 }, sizesOr('50')) },
  ahead: { measure: click, cells: overSizes('ahead', ['ours', 'floor'], { hoverMs: 500 }, sizesOr('50')) },
  page: { measure: cycle, cells: overSizes('page', [...pages, 'floor']) },
  dialog: {
    measure: cycle,
    cells: overSizes('dialog', [...dialogs, 'floor'], {}, sizesOr('50,2000,7000,20000,30000')),
  },
  depth: { measure: cycle, cells: [...atDepth(1, pages), ...atDepth(100, pages), ...atDepth(1000, ['ours'])] },
  popover: { measure: cycle, cells: nonModal('popover') },
  panel: { measure: cycle, cells: nonModal('panel') },
  tabs: { measure: switchBack, cells: overSizes('tabs', ['ours', ...TAB_PEERS, 'floor'], { tabs: true }) },
  'host-dialog': { measure: cycle, cells: overSizes('dialog', hosts, { windowScrolls: true }) },
  'host-page': { measure: cycle, cells: overSizes('dialog', hosts, { windowScrolls: true, fullPage: true }) },
  'host-popover': { measure: cycle, cells: nonModal('popover', { windowScrolls: true }) },
  'host-panel': { measure: cycle, cells: nonModal('panel', { windowScrolls: true }) },
  nested: { measure: cycle, cells: overSizes('dialog', dialogs, { depth: 2 }) },
  ways: { measure: cycle, cells: ways },
  slow: { measure: slowClick, cells: ways.filter(({ subject }) => subject !== 'back') },
  outside: { measure: cycle, cells: overSizes('page', outside) },
  history: { measure: cycle, cells: overSizes('page', ['ours-history', 'react-navigation-history'], { urls: true }) },
  'motion-page': { measure: motion, cells: overSizes('page', pages, { animated: true }) },
  'motion-shared': {
    measure: motion,
    cells: cells(SHARED_SIZE, 'page', ['ours-shared', 'stackflow'], {
      baseSize: SHARED_SIZE,
      animated: true,
      photo: true,
    }),
  },
  'motion-dialog': { measure: motion, cells: overSizes('dialog', dialogs, { animated: true }) },
  drag: { measure: drag, cells: overSizes('sheet', ['ours', 'vaul'], { animated: true, touch: true }) },
  typing: {
    measure: typing,
    cells: [
      ...cells(largest, 'dialog', dialogs, { baseSize: largest, autoFocus: true }),
      ...cells(`host-${largest}`, 'dialog', hosts, { baseSize: largest, autoFocus: true, windowScrolls: true }),
    ],
  },
  burst: { measure: burst, cells: [...bursts(1000, outside), ...bursts(10000, ['ours-outside'])] },
  heap: {
    measure: heap,
    cells: [...cells(100, 'page', pages, { peak: 100 }), ...cells(1000, 'page', ['ours', 'floor'], { peak: 1000 })],
  },
  loop: {
    measure: frames,
    cells: [2, 1000].flatMap((depth) => [
      ...cells(`paused-${depth}`, 'loop', ['ours'], { depth, pauseBelow: true }),
      ...cells(`running-${depth}`, 'loop', ['ours'], { depth, pauseBelow: false }),
    ]),
  },
  focus,
  probe: { measure: probe, cells: bothKinds({ baseSize: 2000, stateful: true }) },
};
