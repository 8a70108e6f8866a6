// Plain tsc, because bundlers drop 'use client' and one file per module tree-shakes best.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { root, runBin } from './run.js';

const dist = join(root, 'dist');

rmSync(dist, { recursive: true, force: true });
if (!runBin('typescript', 'tsc', ['-p', 'tsconfig.build.json'])) process.exit(1);

// One file with no @import, so that it also works as text in a shadow root.
buildSync({ entryPoints: [join(root, 'src/view/styles.css')], outfile: join(dist, 'view/styles.css'), bundle: true });
// From version 6, TypeScript rejects a side-effect import that resolves to no types.
writeFileSync(join(dist, 'view', 'styles.css.d.ts'), 'export {};\n');
