import { execFileSync } from 'node:child_process';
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

const stylesOf = (page: Page, selector: string, properties = PROPERTIES) =>
  page.$$eval(
    selector,
    (elements, names) =>
      elements.map((element) =>
        Object.fromEntries(names.map((name) => [name, getComputedStyle(element).getPropertyValue(name)])),
      ),
    properties,
  );

async function defaults(page: Page) {
  await open(page, { presentation: 'dialog' });
  await open(page, { presentation: 'sheet', snapPoints: [0.5, 1] });
  await open(page, { presentation: 'sheet', side: 'end', snapPoints: [0.5, 1] });
  return stylesOf(page, '.rss-view, .rss-layer, .rss-backdrop, .rss-panel, .rss-handle');
}

const SETUPS = [
  [3, 'before'],
  [3, 'after'],
  [4, 'before'],
  [4, 'after'],
] as const;

test.each(SETUPS)(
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

test.each(SETUPS)(
  'the built-in controls keep their look with Tailwind %i %s them, and its utilities win',
  async (version, order) => {
    const looks = [
      'padding',
      'border-top-width',
      'border-radius',
      'background-color',
      'color',
      'font-size',
      'font-weight',
    ];
    const controls = async (page: Page, className: string) => {
      await page.evaluate((given) => openPrompt(given), className);
      return stylesOf(page, '[data-state=top] :is(h2, button, input)', looks);
    };
    const page = await visit(...(order === 'before' ? [tailwind[version], ours] : [ours, tailwind[version]]));
    const alone = await controls(await visit(ours), '');
    expect(alone.at(-1)).toMatchObject({ 'background-color': 'rgb(54, 87, 214)', padding: '0px 16px' });
    expect(await controls(page, '')).toEqual(alone);

    const styled = {
      padding: '8px',
      'border-radius': '0px',
      'background-color': 'rgb(0, 0, 0)',
      'border-top-width': '1px',
    };
    expect((await controls(page, utilities.join(' '))).slice(1, 3)).toMatchObject([styled, styled]);
  },
);

test("a class of the app's wins over the built-in buttons, and its rule for every button does not", async () => {
  const page = await visit('.plain { padding: 3px }', ours, 'button { padding: 5px }');
  await page.evaluate(() => openPrompt('plain'));
  expect(await stylesOf(page, 'button', ['padding'])).toEqual(
    ['3px', '0px 16px', '0px 16px'].map((padding) => ({ padding })),
  );
});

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
  await open(page, { presentation: 'sheet', className: 'own' });
  const rooms = await page.$$eval('.rss-panel', (panels) =>
    panels.map((panel) => {
      const [outer, content] = [panel, panel.querySelector('.rss-content > *')!].map((it) =>
        it.getBoundingClientRect(),
      );
      const { paddingBottom, borderBottomWidth } = getComputedStyle(panel);
      const below = [paddingBottom, borderBottomWidth, getComputedStyle(panel, '::after').height];
      return [
        content!.top - outer!.top,
        below.reduce((sum, length) => sum + (parseFloat(length) || 0), 0),
        outer!.height,
      ];
    }),
  );
  expect(rooms).toEqual([
    [24, 34, 750],
    [50, 24, 174],
    [50, 34, 800],
    [24, 34, 158],
  ]);
});

test("a sheet's sticky footer rests on the safe area, and on the keyboard when that is up", async () => {
  const page = await visit(ours);
  const session = await page.context().newCDPSession(page);
  await page.evaluate(() => openLong({ presentation: 'sheet' }));
  const gap = () => page.$eval('footer', (footer) => innerHeight - footer.getBoundingClientRect().bottom);
  expect(await gap()).toBe(0);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { bottom: 34 } });
  await expect.poll(gap).toBe(34);
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: innerHeight - 300 });
    visualViewport!.dispatchEvent(new Event('resize'));
  });
  expect(await gap()).toBe(300);
});

test("the loading bar keeps the browser's own look, and so its movement, under Tailwind 4's reset", async () => {
  const page = await visit(tailwind[4], ours);
  await page.evaluate(() => openEndless());
  const bar = page.locator('progress');
  const first = await bar.screenshot();
  await expect.poll(async () => first.equals(await bar.screenshot())).toBe(false);
});

test.each([
  ['page', ''],
  ['dialog', ''],
  ['sheet', ''],
  ['page', 'body > div { height: 100vh; overflow: hidden }'],
  ['dialog', 'body > div { transform: scale(1); margin-left: 100px }'],
])('printing a %s gives all of its lines once, and nothing from beneath (%s)', async (presentation, css) => {
  const page = await visit(ours, css);
  await page.evaluate((given) => openLong({ presentation: given }), presentation);
  const scroll = () => page.$eval('footer', (footer) => footer.closest('.rss-panel, .rss-layer')!.scrollTop);
  await page.$eval('footer', (footer) => footer.closest('.rss-panel, .rss-layer')!.scrollTo(0, 900));
  const text = execFileSync('pdftotext', ['-', '-'], { input: await page.pdf() }).toString();
  expect(text.match(/Line \d+/g)).toEqual(Array.from({ length: 200 }, (_, line) => `Line ${line}`));
  expect([text.includes('Home'), await scroll()]).toEqual([false, 900]);
});

test('on a dark system, screens stay light until the app sets a color scheme', async () => {
  const page = await visit(ours);
  await page.emulateMedia({ colorScheme: 'dark' });
  const background = async () => (await stylesOf(page, '.rss-layer'))[0]!['background-color'];
  expect(await background()).toBe('rgb(255, 255, 255)');
  await page.addStyleTag({ content: 'html { color-scheme: light dark }' });
  expect(await background()).toBe('rgb(18, 18, 18)');
});
