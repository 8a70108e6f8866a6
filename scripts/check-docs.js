// Compiles every ts and tsx block of the docs, each as a module of its own.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root, runBin } from './run.js';

const pages = [root, join(root, 'docs')].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);

// Inside the checkout, so that the examples find its packages.
mkdirSync(join(root, '.cache'), { recursive: true });
const folder = mkdtempSync(join(root, '.cache', 'docs-'));
let count = 0;
for (const page of pages) {
  const text = readFileSync(page, 'utf8');
  for (const block of text.matchAll(/^ *```(tsx?)\n(.*?)^ *```/gms)) {
    // Padded, so that an error's line number is the page's own.
    const line = text.slice(0, block.index).split('\n').length;
    const name = `${basename(page, '.md')}-${line}.${block[1]}`;
    writeFileSync(join(folder, name), `${'\n'.repeat(line)}${block[2]}export {};\n`);
    count++;
  }
}
writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ extends: '../../tsconfig.json', include: ['.'] }));
const compiles = runBin('typescript', 'tsc', ['-p', folder]);
rmSync(folder, { recursive: true });
if (!compiles) process.exit(1);
console.log(`${count} examples in ${pages.length} pages compile.`);
