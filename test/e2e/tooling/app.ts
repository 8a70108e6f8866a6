import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import manifest from '../../../package.json' with { type: 'json' };
import { root } from '../../../scripts/run.js';

export interface App {
  folder: string;
  write(files: Record<string, string>): void;
  /** Runs Node in the app. Resolves to all that it printed, and rejects with the same if it fails. */
  node(...args: string[]): Promise<string>;
  remove(): void;
}

async function runNode(cwd: string, args: string[]): Promise<string> {
  // Only these, so that the child's test runner does not take itself for a part of this one.
  const env = { PATH: process.env.PATH, NO_COLOR: '1', CI: 'true' };
  try {
    const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { cwd, env });
    return stdout + stderr;
  } catch (error) {
    const { stdout, stderr } = error as { stdout: string; stderr: string };
    throw new Error(stdout + stderr, { cause: error });
  }
}

function link(packages: string[], folder: string): void {
  for (const name of packages) {
    const path = join(folder, 'node_modules', name);
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(join(root, 'node_modules', name), path, 'junction');
  }
}

/** An app in a temporary folder. Its `node_modules` holds a fresh build of the library, React and `packages`. */
export async function createApp(packages: string[]): Promise<App> {
  const temporary = realpathSync(mkdtempSync(join(tmpdir(), 'screen-stack-')));
  const source = join(temporary, 'source');
  const folder = join(temporary, 'app');
  const remove = () => rmSync(temporary, { recursive: true, force: true });
  try {
    for (const name of ['src', 'scripts', 'package.json', 'tsconfig.json', 'tsconfig.build.json']) {
      cpSync(join(root, name), join(source, name), { recursive: true });
    }
    symlinkSync(join(root, 'node_modules'), join(source, 'node_modules'), 'junction');
    await runNode(source, ['scripts/build.js']);
    for (const name of ['package.json', ...manifest.files]) {
      cpSync(join(source, name), join(folder, 'node_modules', manifest.name, name), { recursive: true });
    }
    link([...Object.keys(manifest.dependencies), 'react', 'react-dom', ...packages], folder);
  } catch (error) {
    remove();
    throw error;
  }
  return {
    folder,
    write: (files) => Object.entries(files).forEach(([name, text]) => writeFileSync(join(folder, name), text)),
    node: (...args) => runNode(folder, args),
    remove,
  };
}
