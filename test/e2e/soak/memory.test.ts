import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { eventually } from '../history/driver.ts';
import { ALL_SETTLED, randomNumbers, SEEDS, serveSoakApp } from './support.ts';

const MEGABYTE = 1_000_000;
const WARM_UP = 500;
const KINDS = ['page', 'large', 'jsx', 'dialog', 'load', 'suspense', 'guarded', 'confirm', 'nested', 'inline'];

const open = serveSoakApp();

async function run(page: Page, count: number, seed: number): Promise<void> {
  await page.evaluate(
    async ([total, choices]) => {
      await soakFixture.operate(total, choices);
      await soakFixture.goHome();
    },
    [count, randomNumbers(seed, count * 2)] as const,
  );
  await eventually(() => page.evaluate(() => soakFixture.ledger.unsettled)).toEqual(ALL_SETTLED);
}

const RUNS = [
  { count: 10_000, features: '' },
  { count: 1000, features: 'history' },
  { count: 1000, features: 'history&host' },
].flatMap((settings) => SEEDS.map((seed) => ({ ...settings, seed })));

test.each(RUNS)(
  '$count operations leave no node, listener, props or heap behind (features $features, seed $seed)',
  async ({ count, features, seed }) => {
    const page = await open(features);
    const session = await page.context().newCDPSession(page);
    async function measure() {
      await session.send('HeapProfiler.collectGarbage');
      const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
      const props = await page.evaluate(() => {
        const { ledger } = soakFixture;
        return (ledger.tokens = ledger.tokens.filter((token) => token.deref())).length;
      });
      return { nodes, listeners: jsEventListeners, props };
    }
    async function heap() {
      await session.send('HeapProfiler.collectGarbage');
      return (await session.send('Runtime.getHeapUsage')).usedSize;
    }

    const start = await measure();
    // The heap also holds the code that the browser compiles as it is first used.
    await run(page, WARM_UP, -seed);
    await measure();
    const startHeap = await heap();
    await run(page, count, seed);
    const { mounts, faults } = await page.evaluate(() => ({ ...soakFixture.ledger, tokens: [] }));
    expect(faults).toEqual([]);
    for (const kind of KINDS) expect(mounts[kind], `mounts of ${kind}`).toBeGreaterThan(count / 250);
    // Forward can reopen the pages that closed last, so history holds them until another screen opens.
    if (features.includes('history')) await page.evaluate(() => soakFixture.openAndClose());
    // React holds an update to an unmounted component, and with it that one's props, until it next renders.
    await page.evaluate(() => soakFixture.render(true));
    // As at the start: a heading has a listener for as long as it has focus.
    await page.evaluate(() => (document.activeElement as HTMLElement).blur());
    await eventually(measure).toEqual(start);
    expect((await heap()) - startHeap).toBeLessThan(MEGABYTE);
  },
  600_000,
);
