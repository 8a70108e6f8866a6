// Checks the manual: every ts and tsx block compiles, and every link to a file or a heading leads somewhere.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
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

const problems = pages.flatMap(findBrokenLinks);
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
