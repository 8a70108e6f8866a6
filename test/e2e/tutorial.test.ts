// Runs the code of docs/tutorial.md as it is printed there.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import type { Page } from 'playwright';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/run.js';
import { eventually, launchChromium } from './history/driver.ts';

const openPage = launchChromium();
const tutorial = readFileSync(join(root, 'docs/tutorial.md'), 'utf8');

// What Vite's template supplies.
const MAIN = `
  import { StrictMode } from 'react';
  import { createRoot } from 'react-dom/client';
  import './index.css';
  import App from './App';
  createRoot(document.getElementById('root')).render(<StrictMode><App /></StrictMode>);
`;

async function openTutorial() {
  // Inside the checkout, so that the files find its packages.
  mkdirSync(join(root, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(root, '.cache', 'tutorial-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [, name, code] of tutorial.matchAll(/^```tsx\n\/\/ (\S+)\n(.*?)^```/gms)) {
    writeFileSync(join(folder, name!), code!);
  }
  writeFileSync(join(folder, 'index.css'), /^```css\n(.*?)^```/ms.exec(tutorial)![1]!);
  writeFileSync(join(folder, 'main.tsx'), MAIN);
  buildSync({ entryPoints: [join(folder, 'main.tsx')], bundle: true, outfile: join(folder, 'bundle.js') });

  const page = await openPage();
  await page.setViewportSize({ width: 320, height: 340 });
  await page.setContent('<!doctype html><div id="root"></div>');
  await page.addStyleTag({ path: join(folder, 'bundle.css') });
  await page.addScriptTag({ path: join(folder, 'bundle.js') });
  return page;
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** Set SCREENSHOTS to a folder to keep the pictures. */
async function shoot(page: Page, name: string) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  await eventually(() => page.locator('[data-moving]').count()).toBe(0);
  await page.screenshot({ path: `${folder}/tutorial-${name}.png` });
}

test("the tutorial's three steps close together, and give the booking to the home page", async () => {
  const page = await openTutorial();
  await press(page, 'Book a table');
  await shoot(page, '1');
  await press(page, 'Friday');
  await shoot(page, '2');
  await press(page, '20:30');
  await page.getByLabel('Your name').fill('Ada');
  await shoot(page, '3');
  await press(page, 'Book');
  await page.getByText('See you on Friday at 20:30, Ada.').waitFor();
  await eventually(() => page.locator('[data-screen]').count()).toBe(1);
  await shoot(page, '4');
});

test('backing out of the tutorial asks about a typed name, and returns focus to each button', async () => {
  const page = await openTutorial();
  const focused = () => page.evaluate(() => document.activeElement?.textContent);
  for (const name of ['Book a table', 'Saturday', '18:00']) await press(page, name);
  await page.getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Escape');
  await page.getByRole('heading', { name: 'Discard this booking?' }).waitFor();
  await press(page, 'OK');
  await eventually(focused).toBe('18:00');
  await press(page, 'Back to Day');
  await eventually(focused).toBe('Saturday');
  expect(await page.getByText('See you on').count()).toBe(0);
});
