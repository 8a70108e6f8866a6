// Checks the manual: its ts and tsx blocks compile, its links lead somewhere, and the reference names every export.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, relative } from 'node:path';
import { root, runBin } from './run.js';

const CODE_BLOCK = /^ *```(\w*)\n(.*?)^ *```/gms;

const pages = [root, join(root, 'docs')].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);

/** @param {string} page */
const readProse = (page) => readFileSync(page, 'utf8').replace(CODE_BLOCK, '');

/**
 * The anchors that GitHub gives a page's headings.
 * @param {string} page
 */
function listAnchors(page) {
  return [...readProse(page).matchAll(/^#+ (.*)/gm)].map(([, heading = '']) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** @param {string} page */
function findBrokenLinks(page) {
  return [...readProse(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
    .filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !listAnchors(target).includes(anchor));
    })
    .map(([link]) => `${relative(root, page)}: the link ${link.slice(1)} leads nowhere.`);
}

/**
 * Writes each example as a module. One that starts with a comment such as `// Home.tsx` gets that name, so that the
 * page's other examples can import it.
 * @param {string} page
 * @param {string} folder
 */
function writeExamples(page, folder) {
  const text = readFileSync(page, 'utf8');
  const blocks = [...text.matchAll(CODE_BLOCK)].filter(([, language]) => language === 'ts' || language === 'tsx');
  mkdirSync(folder, { recursive: true });
  for (const { 1: language, 2: code = '', index } of blocks) {
    const line = text.slice(0, index).split('\n').length;
    const name = /^\/\/ ([\w-]+\.tsx?)\n/.exec(code)?.[1] ?? `${line}.${language}`;
    // Padded, so that an error's line number is the page's own.
    writeFileSync(join(folder, name), `${'\n'.repeat(line)}${code}export {};\n`);
  }
  return blocks.length;
}

/**
 * The names that a module exports, types included.
 * @param {string} file
 * @returns {string[]}
 */
function listExports(file) {
  const source = readFileSync(file, 'utf8');
  const listed = [...source.matchAll(/^export (?:type )?\{(.*?)\}/gms)].flatMap(
    ([, names = '']) => names.match(/\w+(?=\s*(,|$))/g) ?? [],
  );
  const declared = source.match(/(?<=^export (function|const|interface|type) )\w+/gm) ?? [];
  const forwarded = (source.match(/(?<=^export \* from ')[^']+/gm) ?? []).flatMap((path) =>
    listExports(join(dirname(file), path)),
  );
  return [...listed, ...declared, ...forwarded];
}

function findUnlistedExports() {
  const reference = readProse(join(root, 'docs/api.md'));
  const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return Object.keys(exports)
    .filter((entry) => !extname(entry))
    .flatMap((entry) => listExports(join(root, 'src', entry, 'index.ts')))
    .filter((name) => !new RegExp(`\`${name}\\b`).test(reference))
    .map((name) => `docs/api.md: the export ${name} is not listed.`);
}

const problems = [...pages.flatMap(findBrokenLinks), ...findUnlistedExports()];
for (const problem of problems) console.error(problem);

// Inside the checkout, so that the examples find its packages.
mkdirSync(join(root, '.cache'), { recursive: true });
const folder = mkdtempSync(join(root, '.cache', 'docs-'));
let count = 0;
for (const page of pages) count += writeExamples(page, join(folder, basename(page, '.md')));
writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ extends: '../../tsconfig.json', include: ['.'] }));
const compiles = runBin('typescript', 'tsc', ['-p', folder]);
rmSync(folder, { recursive: true });
if (!compiles || problems.length > 0) process.exit(1);
console.log(`${count} examples in ${pages.length} pages compile, and all links resolve.`);
