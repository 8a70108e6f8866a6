import { accessSync, constants, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

/** Keeps Chromium from calling home, which stalls its start on a closed network. */
export const chromiumArgs = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  // Chromium refuses to start its sandbox as root.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(isProgram);
}

/**
 * CHROME_PATH, else a Chromium on PATH, else the one that Playwright has downloaded.
 * @returns {string | undefined}
 */
export function findChromium() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    // Falling back would test a browser other than the one asked for.
    if (!isProgram(chosen)) throw new Error(`CHROME_PATH is "${chosen}", which is not a program. Correct or unset it.`);
    return chosen;
  }
  const onPath = findOnPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome');
  if (onPath) return onPath;

  // Loaded late: this module is imported before the dependencies are installed.
  const downloaded = createRequire(import.meta.url)('playwright').chromium.executablePath();
  return isProgram(downloaded) ? downloaded : undefined;
}
