// Where the time goes. Both tools slow the page, so neither runs during a timed sample.
import { timedSpans } from './browser.js';

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
const PHASES = {
  style: ['UpdateLayoutTree'],
  layout: ['Layout'],
  prePaint: ['PrePaint'],
  paint: ['Paint'],
  layerize: ['Layerize', 'Commit'],
  hitTest: ['HitTest'],
  gc: ['MinorGC', 'MajorGC'],
};
const TOP_FUNCTIONS = 30;

const sum = (values) => values.reduce((a, b) => a + b, 0);

/** Traces `action`, and returns the main thread's CPU milliseconds by phase and its longest task. */
export async function trace({ page }, action) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  let buffer;
  try {
    await action();
  } finally {
    buffer = await browser.stopTracing();
  }
  const { traceEvents } = JSON.parse(buffer);
  const marks = traceEvents
    .filter(({ name }) => name === 'TimeStamp')
    .map((event) => ({ ...event, title: event.args.data.message }))
    .sort((a, b) => a.ts - b.ts);
  const spans = timedSpans(marks);
  const events = traceEvents.filter(({ pid, tid, tdur }) => tdur && pid === marks[0]?.pid && tid === marks[0].tid);
  // `tts` and `tdur` are on the thread's CPU clock, in microseconds.
  const timedPart = ({ tts, tdur }) =>
    sum(spans.map(([start, stop]) => Math.max(0, Math.min(tts + tdur, stop.tts) - Math.max(tts, start.tts)))) / 1000;
  const durations = (names) => events.filter(({ name }) => names.includes(name)).map(timedPart);

  const total = sum(spans.map(([start, stop]) => stop.tts - start.tts)) / 1000;
  const phases = Object.fromEntries(Object.entries(PHASES).map(([phase, names]) => [phase, sum(durations(names))]));
  const longestTask = durations(['RunTask']).reduce((a, b) => Math.max(a, b), 0);
  return { total, ...phases, scriptAndRest: total - sum(Object.values(phases)), longestTask };
}

/** For each line of an unminified bundle, the source file named by esbuild's comment above it. */
function filesByLine(js) {
  let file = '';
  const nameIn = (line) => /^\/\/ (?:.*node_modules\/|\.\.\/)?(\S+\.[cm]?[jt]sx?)$/.exec(line)?.[1];
  return js.split('\n').map((line) => (file = nameIn(line) ?? file));
}

async function record(cdp, action) {
  await cdp.send('Profiler.enable');
  await cdp.send('Profiler.setSamplingInterval', { interval: 100 });
  await cdp.send('Profiler.start');
  await action();
  return (await cdp.send('Profiler.stop')).profile;
}

/** The functions with the most self time over `runs` samples, in milliseconds a sample. */
export async function topFunctions({ cdp }, js, runs, sample) {
  const files = filesByLine(js);
  const rows = new Map();
  for (let i = 0; i < runs; i++) addSelfTimes(rows, await sample((action) => record(cdp, action)), files, runs);
  return [...rows.values()].sort((a, b) => b.self - a.self).slice(0, TOP_FUNCTIONS);
}

function addSelfTimes(rows, profile, files, runs) {
  const nodes = new Map(profile.nodes.map((node) => [node.id, node]));
  const msPerHit = (profile.endTime - profile.startTime) / 1000 / profile.samples.length / runs;
  const visit = ({ callFrame: { functionName, url, lineNumber }, hitCount, children = [] }, callerFile) => {
    // A native function, such as `focus`, is listed under the file that called it.
    const file = url ? files[lineNumber] : callerFile;
    if (functionName === '(idle)' || file === 'page/checks.js') return;
    const key = `${functionName} ${file} ${lineNumber}`;
    if (!rows.has(key)) rows.set(key, { function: functionName || '(anonymous)', file, self: 0 });
    rows.get(key).self += hitCount * msPerHit;
    for (const id of children) visit(nodes.get(id), file);
  };
  visit(profile.nodes[0], '');
}
