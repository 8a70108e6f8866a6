// Importing this packs the library before the file's tests, and stops the servers after them.
import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll } from 'vitest';
import { root } from '../../../scripts/run.js';

const temporary = realpathSync(mkdtempSync(join(tmpdir(), 'screen-stack-examples-')));
const servers: ChildProcess[] = [];
// `npm test` leaves variables that would point a nested npm at the repository, and Vitest sets NODE_ENV.
const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_config_(local_)?prefix|NODE_ENV)$/.test(name));
const env = { ...Object.fromEntries(inherited), NEXT_TELEMETRY_DISABLED: '1', NO_COLOR: '1' };

async function run(cwd: string, command: string, ...args: string[]): Promise<void> {
  try {
    await promisify(execFile)(command, args, { cwd, env, shell: process.platform === 'win32' });
  } catch (error) {
    const { stdout, stderr } = error as { stdout: string; stderr: string };
    throw new Error(`${command} ${args.join(' ')} failed in ${cwd}:\n${stdout}${stderr}`, { cause: error });
  }
}

/** Installs and builds a copy of an example, then serves it. Resolves to its origin. */
export async function serve(name: string, ...server: string[]): Promise<string> {
  const cwd = join(temporary, 'examples', name);
  await run(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund');
  if (name !== 'next') await run(cwd, process.execPath, join(root, 'node_modules/typescript/bin/tsc'));
  await run(cwd, 'npm', 'run', 'build');
  const child = spawn(process.execPath, server, { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  servers.push(child);
  return new Promise((resolve, reject) => {
    child.stdout.on('data', (text: Buffer) => {
      const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(text.toString()) ?? [];
      if (origin) resolve(origin);
    });
    child.on('exit', (code) => reject(new Error(`The server of ${name} ended with code ${code}.`)));
  });
}

export const serveVite = (name: string) =>
  serve(name, 'node_modules/vite/bin/vite.js', 'preview', '--host=127.0.0.1', '--port=0');

beforeAll(async () => {
  const source = join(temporary, 'source');
  for (const name of ['src', 'scripts', 'package.json', 'tsconfig.json', 'tsconfig.build.json']) {
    cpSync(join(root, name), join(source, name), { recursive: true });
  }
  symlinkSync(join(root, 'node_modules'), join(source, 'node_modules'), 'junction');
  cpSync(join(root, 'examples'), join(temporary, 'examples'), {
    recursive: true,
    filter: (path) => !/(node_modules|\.next|dist|package-lock\.json)$/.test(path),
  });
  await run(source, 'npm', 'pack', '--pack-destination', join(temporary, 'examples'));
});

afterAll(() => {
  for (const server of servers) server.kill();
  rmSync(temporary, { recursive: true, force: true, maxRetries: 5 });
});
