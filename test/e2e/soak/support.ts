import { join } from 'node:path';
import fc from 'fast-check';
import type { Page } from 'playwright';
import { serve } from '../engines/serve.ts';
import { launchChromium } from '../history/driver.ts';

/** SEEDS=4,5,6 tries others. */
export const SEEDS = (process.env.SEEDS ?? '1').split(',').map(Number);

export const ALL_SETTLED = { answer: 0, shown: 0, gone: 0, change: 0 };

export function randomNumbers(seed: number, count: number): number[] {
  return fc.sample(fc.noBias(fc.nat()), { seed, numRuns: count });
}

/** Returns a function that opens the app in Chromium, with the features that `query` lists. */
export function serveSoakApp(): (query: string) => Promise<Page> {
  const urlOf = serve(join(import.meta.dirname, 'app.tsx'));
  const openPage = launchChromium();
  return async (query) => {
    const page = await openPage();
    await page.goto(urlOf(`/?${query}`));
    await page.waitForFunction(() => soakFixture.ledger.mounts.home);
    return page;
  };
}
