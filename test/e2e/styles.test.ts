import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { chromium, type Browser, type Page } from 'playwright';
import postcss from 'postcss';
import type { CallOptions } from 'react-screen-stack';
import { compile } from 'tailwindcss';
import tailwind3 from 'tailwindcss3';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { chromiumArgs, findChromium } from '../../scripts/browsers.js';
import { root } from '../../scripts/run.js';

const bundle = (path: string) =>
  buildSync({ entryPoints: [join(root, path)], bundle: true, write: false }).outputFiles[0]!.text;

const app = bundle('test/e2e/styles-app.tsx');
const ours = bundle('src/view/styles.css');
const utilities = ['p-2', 'rounded-none', 'bg-black'];

const throughTailwind3 = (css: string) =>
  postcss([tailwind3({ content: [{ raw: utilities.join(' ') }] })]).process(css, { from: undefined });

const tailwind = {
  3: (await throughTailwind3('@tailwind base; @tailwind components; @tailwind utilities;')).css,
  4: (await compile(readFileSync(join(root, 'node_modules/tailwindcss/index.css'), 'utf8'))).build(utilities),
};

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });
});
afterAll(() => browser.close());

async function visit(...sheets: string[]) {
  const page = await browser.newPage({ viewport: { width: 400, height: 800 } });
  onTestFinished(() => page.close());
  await page.setContent(`<!doctype html>${sheets.map((css) => `<style>${css}</style>`).join('')}<body></body>`);
  await page.addScriptTag({ content: app });
  await page.getByText('Home').waitFor();
  return page;
}

const open = (
  page: Page,
  options: Pick<CallOptions, 'presentation' | 'className' | 'background' | 'side' | 'snapPoints'>,
) => page.evaluate((given) => openScreen(given), options);

const PROPERTIES = ['width', 'height', 'margin', 'padding', 'border-radius', 'background-color', 'box-shadow', 'color'];

const stylesOf = (page: Page, selector: string) =>
  page.$$eval(
    selector,
    (elements, names) =>
      elements.map((element) =>
        Object.fromEntries(names.map((name) => [name, getComputedStyle(element).getPropertyValue(name)])),
      ),
    PROPERTIES,
  );

async function defaults(page: Page) {
  await open(page, { presentation: 'dialog' });
  await open(page, { presentation: 'sheet', snapPoints: [0.5, 1] });
  await open(page, { presentation: 'sheet', side: 'end', snapPoints: [0.5, 1] });
  return stylesOf(page, '.rss-view, .rss-layer, .rss-backdrop, .rss-panel, .rss-handle');
}

test.each([
  [3, 'before'],
  [3, 'after'],
  [4, 'before'],
  [4, 'after'],
] as const)(
  "the defaults hold with Tailwind %i's reset %s them, and utilities and plain rules win",
  async (version, order) => {
    const reset = tailwind[version];
    expect(reset).toContain('border-collapse');
    const page = await visit(
      ':where(.plain) { padding: 3px }',
      ...(order === 'before' ? [reset, ours] : [ours, reset]),
    );
    const alone = await defaults(await visit(ours));
    expect(alone).toContainEqual(expect.objectContaining({ padding: '24px', 'border-radius': '14px' }));
    expect(await defaults(page)).toEqual(alone);

    await open(page, { presentation: 'sheet', className: utilities.join(' ') });
    await open(page, { presentation: 'sheet', className: 'plain' });
    expect((await stylesOf(page, '.rss-panel')).slice(-2)).toMatchObject([
      { padding: '8px', 'border-radius': '0px', 'background-color': 'rgb(0, 0, 0)' },
      { padding: '3px' },
    ]);
  },
);

test("the stylesheet passes through Tailwind 3's PostCSS plugin unchanged", async () => {
  const result = await throughTailwind3(ours);
  expect(result.warnings()).toEqual([]);
  expect(result.css).toBe(ours);
});

test('background colours a page, the view behind it, and a panel', async () => {
  const page = await visit(ours);
  await open(page, { background: 'rgb(1, 2, 3)' });
  await open(page, { presentation: 'dialog', background: 'rgb(4, 5, 6)' });
  const styles = await stylesOf(page, '.rss-view, [data-screen=Screen], .rss-panel');
  expect(styles.map((style) => style['background-color'])).toEqual([
    'rgb(1, 2, 3)',
    'rgb(1, 2, 3)',
    'rgba(0, 0, 0, 0)',
    'rgb(4, 5, 6)',
  ]);
});

test('sheets keep their content out of the unsafe areas that they touch', async () => {
  const page = await visit(ours);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 50, bottom: 34 } });
  await open(page, { presentation: 'sheet', snapPoints: [1] });
  await open(page, { presentation: 'sheet', side: 'top' });
  await open(page, { presentation: 'sheet', side: 'start' });
  expect(await stylesOf(page, '.rss-panel')).toMatchObject([
    { padding: '24px 24px 34px', height: '750px' },
    { padding: '50px 24px 24px' },
    { padding: '50px 24px 34px', height: '800px' },
  ]);
});
