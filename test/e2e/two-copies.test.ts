import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { root } from '../../scripts/run.js';
import { eventually, launchChromium } from './history/driver.ts';

const openPage = launchChromium();
const bundle = (path: string) =>
  buildSync({ entryPoints: [join(root, path)], bundle: true, write: false }).outputFiles[0]!.text;

test('two copies of the library share one page: the later dialog has the keys, and the last one unlocks it', async () => {
  const page = await openPage();
  await page.setContent(`<!doctype html><style>${bundle('src/view/styles.css')}</style><body></body>`);
  for (const presentation of ['dialog', 'sheet']) {
    await page.addScriptTag({ content: bundle('test/e2e/styles-app.tsx') });
    await page
      .getByText('Home')
      .nth(presentation === 'dialog' ? 0 : 1)
      .waitFor();
    await page.evaluate((given) => openScreen({ presentation: given }), presentation);
  }
  const read = () =>
    page.evaluate(() => [
      (document.activeElement as HTMLElement).dataset.presentation,
      getComputedStyle(document.body).overflow,
    ]);
  await eventually(read).toEqual(['sheet', 'hidden']);
  await page.keyboard.press('Escape');
  await eventually(read).toEqual(['dialog', 'hidden']);
  await page.keyboard.press('Escape');
  await eventually(read).toEqual(['page', 'visible']);
  expect(await page.locator('[inert]').count()).toBe(0);
});
