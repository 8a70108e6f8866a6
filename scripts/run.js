// Shared by the other scripts. They run before anything is installed, so they import only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** @param {string[]} path relative to the repository */
export function readJson(...path) {
  return JSON.parse(readFileSync(join(root, ...path), 'utf8'));
}

/**
 * Runs a command of an installed package through Node, which needs no shell on Windows.
 * @param {string} name the package
 * @param {string} command its entry in `bin`
 * @param {string[]} args
 * @returns {boolean} whether it succeeded
 */
export function runBin(name, command, args) {
  const { bin } = readJson('node_modules', name, 'package.json');
  const file = join(root, 'node_modules', name, typeof bin === 'string' ? bin : bin[command]);
  const { status, signal } = spawnSync(process.execPath, [file, ...args], { cwd: root, stdio: 'inherit' });
  if (signal === 'SIGINT') process.exit(130);
  return status === 0;
}

/** Installs the dependencies, unless every locked one is already there at its locked version. */
export function installIfMissing() {
  /** @type {Record<string, { version?: string, optional?: boolean, link?: boolean }>} */
  const locked = readJson('package-lock.json').packages;
  const complete = Object.entries(locked).every(([path, { version, optional, link }]) => {
    if (!path.includes('node_modules/') || optional || link) return true;
    return existsSync(join(root, path, 'package.json')) && readJson(path, 'package.json').version === version;
  });
  if (complete) return;

  console.log('Installing dependencies…');
  // --ignore-scripts skips our own build: the playground and the tests run from source.
  const install = 'npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund';
  if (spawnSync(install, { cwd: root, stdio: 'inherit', shell: true }).status !== 0) {
    console.error('The dependencies could not be installed: see the messages from npm above.');
    process.exit(1);
  }
}
