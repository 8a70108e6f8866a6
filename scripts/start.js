import { installIfMissing, runBin } from './run.js';

installIfMissing();
const args = process.argv.slice(2);
const port = args.some((arg) => /^(-p|--port)\b/.test(arg)) ? [] : ['--port', '6006'];
process.exitCode = runBin('storybook', 'storybook', ['dev', '--no-version-updates', ...port, ...args]) ? 0 : 1;
