// The command line. Tables go to stdout and progress to stderr; README.md lists the flags.
import { writeFileSync } from 'node:fs';
import { arch, cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { launch } from './browser.js';
import { bundleApp, bundleSize } from './bundle.js';
import { topFunctions, trace } from './profile.js';
import { printTable, summarise } from './report.js';
import { scenarios } from './scenarios.js';
import { isNeededByTargets, judge } from './targets.js';

const WARMUP_SAMPLES = 2;

function fail(message) {
  console.error(message);
  process.exit(2);
}

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    subjects: { type: 'string', default: '.*' },
    cases: { type: 'string', default: '.*' },
    rounds: { type: 'string', default: '3' },
    cycles: { type: 'string', default: '5' },
    timeout: { type: 'string', default: '180' },
    json: { type: 'string' },
    a11y: { type: 'boolean', default: false },
    profile: { type: 'boolean', default: false },
  },
});
const [rounds, cycles, timeoutSeconds] = ['rounds', 'cycles', 'timeout'].map((name) =>
  /^[1-9]\d*$/.test(flags[name]) ? Number(flags[name]) : fail(`--${name} takes a whole number above 0.`),
);

function choose() {
  const known = Object.keys(scenarios);
  const unknown = positionals.find((name) => name !== 'all' && !known.includes(name));
  if (unknown) fail(`Unknown scenario "${unknown}". Choose from: all, ${known.join(', ')}.`);
  const names = positionals.length && !positionals.includes('all') ? positionals : known;
  const matches = (pattern, text) => new RegExp(`^(?:${pattern})$`).test(text);
  const isChosen = (name, cell) =>
    matches(flags.cases, cell.label) &&
    matches(flags.subjects, cell.subject) &&
    (positionals.length > 0 || isNeededByTargets(name, cell));
  const chosen = names
    .map((name) => ({
      name,
      measure: scenarios[name].measure,
      cells: scenarios[name].cells.filter((cell) => isChosen(name, cell)),
    }))
    .filter(({ cells }) => cells.length);
  if (!chosen.length) fail('No cell matches. --cases and --subjects are patterns for the whole name.');
  if (flags.profile && (chosen.length > 1 || chosen[0].cells.length > 1 || !chosen[0].measure)) {
    fail('--profile takes one timed cell, such as: dialog --cases 20000 --subjects ours --profile');
  }
  return chosen;
}

/** Mounts a cell in a fresh tab and warms it up, then hands `action` a function that takes one sample. */
async function withCell(measure, { adapter, config }, action) {
  const bundle = await bundleApp(adapter, { minify: !flags.profile });
  return browser.withTab(bundle, config, async (tab) => {
    /** `watch` may wrap the sample in a profiler, whose record a new document would wipe. */
    async function sample(watch = (action) => action()) {
      const figures = await watch(() => measure.sample(tab, config));
      await measure.reset?.(tab);
      return figures;
    }
    await tab.call('mount');
    await measure.prepare?.(tab);
    if (!measure.once) for (let i = 0; i < WARMUP_SAMPLES; i++) await sample();
    return action({ tab, bundle, sample, count: measure.once ? 1 : cycles });
  });
}

async function runRound(measure, cell) {
  if (!measure) return [await bundleSize(cell.adapter)];
  return withCell(measure, cell, async ({ tab, sample, count }) => {
    const samples = [];
    for (let i = 0; i < count; i++) samples.push(await sample());
    if (measure.reportsLongestTask) samples.push({ longestTask: (await trace(tab, sample)).longestTask });
    return samples;
  });
}

/** A cell that fails reports its error, never a number. */
async function runScenario({ name, measure, cells }) {
  const runs = cells.map((cell) => ({ cell, samples: [], error: undefined }));
  for (let round = 1; round <= (measure ? rounds : 1); round++) {
    console.error(`${name}: round ${round}`);
    for (const run of round % 2 ? runs : runs.toReversed()) {
      if (run.error) continue;
      try {
        run.samples.push(await runRound(measure, run.cell));
      } catch (error) {
        run.error = error.errors?.[0].text ?? error.message.split('\n')[0];
        process.exitCode = 1;
      }
    }
  }
  return runs.map(({ cell, samples, error }) => ({
    case: cell.label,
    subject: cell.subject,
    ...(error ? { error } : summarise(samples)),
  }));
}

async function runAll(chosen) {
  const results = {};
  for (const scenario of chosen) {
    results[scenario.name] = await runScenario(scenario);
    printTable(scenario.name, results[scenario.name]);
  }
  const machine = `Chromium ${browser.version}, ${cpus().length} ${arch()} cores, load ${loadavg()[0].toFixed(1)}`;
  const rows = judge(results);
  const measured = rows.filter(({ result }) => result !== 'not measured');
  if (measured.length) printTable('Targets (ms or bytes)', measured);
  if (measured.length < rows.length) console.log(`\n${rows.length - measured.length} targets were not measured.`);
  console.log(`\n${machine}`);
  if (flags.json) writeFileSync(flags.json, JSON.stringify({ machine, flags, results, targets: rows }, null, 2));
}

function runProfile({ measure, cells: [cell] }) {
  return withCell(measure, cell, async ({ tab, bundle, sample, count }) => {
    printTable('Self time (ms a sample)', await topFunctions(tab, bundle.js, count, sample));
    const traces = [];
    for (let i = 0; i < count; i++) traces.push(await trace(tab, sample));
    // What is timed by the wall clock leaves no marks in a trace.
    if (traces[0].total) printTable('Trace (CPU ms a sample)', [summarise([traces])]);
  });
}

const chosen = choose();
const browser = await launch({ a11y: flags.a11y, timeoutSeconds });
try {
  await (flags.profile ? runProfile(chosen[0]) : runAll(chosen));
} finally {
  await browser.close();
}
