// Plain tsc, because bundlers drop 'use client' and one file per module tree-shakes best.
import { cpSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, runBin } from './run.js';

const dist = join(root, 'dist');

rmSync(dist, { recursive: true, force: true });
if (!runBin('typescript', 'tsc', ['-p', 'tsconfig.build.json'])) process.exit(1);

cpSync(join(root, 'src'), dist, {
  recursive: true,
  filter: (path) => path.endsWith('.css') || statSync(path).isDirectory(),
});
// From version 6, TypeScript rejects a side-effect import that resolves to no types.
writeFileSync(join(dist, 'view', 'styles.css.d.ts'), 'export {};\n');
