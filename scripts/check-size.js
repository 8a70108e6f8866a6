// Checks the built package's gzipped bytes against a budget, and that an entry which an app does not use costs nothing.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { readJson, root } from './run.js';

/**
 * Minified and gzipped bytes, with dependencies and without peers. `typical` is the provider, the view, `defineScreen`,
 * `useScreens` and the stylesheet. An optional entry counts what it adds to the main one.
 * @type {Record<string, number>}
 */
const BUDGETS = {
  typical: 49500,
  '.': 49800,
  './core': 21400,
  './styles.css': 3600,
  './dialogs': 2300,
  './gestures': 5300,
  './popovers': 10000,
  './tabs': 3000,
  './header': 2300,
  './shared-elements': 3400,
  './history': 20500,
  backButton: 9600,
  './react-router': 1300,
  './tanstack-router': 1200,
  './loop': 1900,
  './controls': 8400,
  './devtools': 3600,
  './testing': 400,
  './storybook': 900,
};
/**
 * Minified bytes that an entry runs on import: `/history` listens for `popstate` before a router can.
 * @type {Record<string, number>}
 */
const ON_IMPORT = { './history': 120 };
const STANDALONE = ['.', './core', './styles.css'];

const { name, exports, peerDependencies } = readJson('package.json');
const entries = Object.keys(exports).filter((entry) => entry !== './package.json');
const optional = entries.filter((entry) => !STANDALONE.includes(entry));

/** @param {string} entry */
const specifier = (entry) => `'${name}${entry.slice(1)}'`;
/** @param {string} entry */
const allOf = (entry) => `${entry.endsWith('.css') ? 'import' : 'export * from'} ${specifier(entry)};`;

/** @param {string} contents an app's source */
function bundle(contents) {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents, resolveDir: root },
    absWorkingDir: root,
    outdir: 'out',
    write: false,
    metafile: true,
    bundle: true,
    minify: true,
    format: 'esm',
    legalComments: 'none',
    define: { 'process.env.NODE_ENV': '"production"' },
    external: Object.keys(peerDependencies),
    // The repository's tsconfig would send the package's name to src.
    tsconfigRaw: {},
  });
  const files = outputFiles.map((file) => file.contents).filter((bytes) => bytes.length);
  return {
    minified: files.reduce((sum, bytes) => sum + bytes.length, 0),
    gzipped: files.reduce((sum, bytes) => sum + gzipSync(bytes, { level: 9 }).length, 0),
    inputs: Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs)),
  };
}

const unbuilt = entries.filter((entry) => !existsSync(join(root, exports[entry].default)));
if (unbuilt.length) {
  console.error(`Not in dist: ${unbuilt.join(', ')}. Run "npm run build" first.`);
  process.exit(1);
}

const main = bundle(allOf('.'));

/** @param {string} entry */
function bytesOf(entry) {
  if (entry === 'typical') {
    const names = 'ScreenStackProvider, ScreenStackView, defineScreen, useScreens';
    return bundle(`export { ${names} } from ${specifier('.')};${allOf('./styles.css')}`).gzipped;
  }
  if (entry === 'backButton') {
    return bundle(`${allOf('.')}export { backButton } from ${specifier('./history')};`).gzipped - main.gzipped;
  }
  if (STANDALONE.includes(entry)) return bundle(allOf(entry)).gzipped;
  return bundle(allOf('.') + allOf(entry)).gzipped - main.gzipped;
}

const problems = [];
const rows = ['typical', ...entries, 'backButton'].map((entry) => ({
  entry,
  bytes: bytesOf(entry),
  budget: BUDGETS[entry],
}));
for (const { entry, bytes, budget } of rows) {
  if (budget === undefined) problems.push(`"${entry}" has no budget. Add one to scripts/check-size.js.`);
  else if (bytes > budget) problems.push(`"${entry}" is ${bytes - budget} bytes over its budget of ${budget}.`);
}
for (const entry of optional) {
  const added = bundle(`${allOf('.')}import * as unused from ${specifier(entry)};`).minified - main.minified;
  if (added > (ON_IMPORT[entry] ?? 0))
    problems.push(`"${entry}" adds ${added} bytes to an app that imports it and does not use it.`);
  if (ON_IMPORT[entry] && !added) problems.push(`Bundlers drop what "${entry}" has to run on import.`);
  const leaked = main.inputs.filter((file) => file.startsWith(`dist${entry.slice(1)}/`));
  if (leaked.length) problems.push(`The main entry pulls in ${leaked.join(', ')}.`);
}

console.table(rows);
for (const problem of problems) console.error(problem);
process.exitCode = problems.length ? 1 : 0;
