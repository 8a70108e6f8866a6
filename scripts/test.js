// Usage: npm test -- [--project <name>]… [file filters and other Vitest arguments]
import { findChromium } from './browsers.js';
import { installIfMissing, runBin } from './run.js';

const inNode = ['unit', 'react18'];
const inBrowser = ['browser', 'browser-react18', 'stories'];

/** @type {string[]} */
const asked = [];
/** @type {string[]} */
const vitestArgs = [];
const args = process.argv.slice(2).flatMap((arg) => (arg.startsWith('--project=') ? arg.split('=') : arg));
for (const [index, arg] of args.entries()) {
  if (arg !== '--project') (args[index - 1] === '--project' ? asked : vitestArgs).push(arg);
}
const projects = asked.length > 0 ? asked : [...inNode, ...inBrowser];
// A file filter need not match in every project.
if (projects.length > 1 && vitestArgs.some((arg) => !arg.startsWith('-'))) vitestArgs.push('--passWithNoTests');

function getChromium() {
  if (findChromium()) return true;
  console.log("No Chromium found. Trying Playwright's download…");
  return runBin('playwright', 'playwright', ['install', '--no-shell', 'chromium']) && Boolean(findChromium());
}

installIfMissing();
const canRunAll = projects.every((name) => inNode.includes(name)) || getChromium();
const skipped = canRunAll ? [] : projects.filter((name) => !inNode.includes(name));
const toRun = projects.filter((name) => !skipped.includes(name));

// One after another: tests of focus and timing turn flaky when projects compete for a small machine.
const failed = toRun.filter((name) => {
  console.log(`\nTest project: ${name}`);
  return !runBin('vitest', 'vitest', ['run', '--project', name, ...vitestArgs]);
});
const passed = toRun.filter((name) => !failed.includes(name));

if (passed.length > 0) console.log(`Passed: ${passed.join(', ')}`);
if (failed.length > 0) console.error(`FAILED: ${failed.join(', ')}`);
if (skipped.length > 0) {
  console.error(`NOT RUN: ${skipped.join(', ')}
These tests need Chromium. None was found, and Playwright could not download one. To run them, do one of these:
  - set CHROME_PATH to the Chrome or Chromium program
  - put one on PATH (on Debian: apt-get install chromium)
  - with network access, run: npx playwright install chromium`);
  if (process.env.CI) console.error('CI is set, so tests that did not run count as a failure.');
}
const incomplete = skipped.length > 0 && (Boolean(process.env.CI) || toRun.length === 0);
process.exitCode = failed.length > 0 || incomplete ? 1 : 0;
