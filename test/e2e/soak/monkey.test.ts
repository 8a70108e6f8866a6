import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { eventually } from '../history/driver.ts';
import { ALL_SETTLED, randomNumbers, SEEDS, serveSoakApp } from './support.ts';

const STEPS = 300;
/** The monkey waits for the page to come to rest only after this many steps, so most of them land in mid-animation. */
const BURST = 12;
const KEYS = ['Escape', 'Escape', 'Tab', 'Tab', 'Shift+Tab', 'Enter', 'Space', 'd', 'p', 'x'];
const VIEWPORT = { width: 800, height: 600 };

const open = serveSoakApp();

/** Where one of the buttons is right now, mostly one of the top screen's. */
function findButton(page: Page, choice: number): Promise<[number, number]> {
  return page.evaluate((number) => {
    const buttons = document.querySelectorAll(number % 7 ? '[data-state=top] button' : 'button');
    const { x = 0, y = 0, width = 0, height = 0 } = buttons[number % buttons.length]?.getBoundingClientRect() ?? {};
    // A button that is sliding in may still be outside the window, where no mouse can press.
    const within = (middle: number, size: number) => Math.min(Math.max(middle, 0), size - 1);
    return [within(x + width / 2, innerWidth), within(y + height / 2, innerHeight)];
  }, choice);
}

async function drag({ mouse }: Page, from: [number, number], to: [number, number]): Promise<void> {
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to, { steps: 3 });
  await mouse.up();
}

const pointFor = (choice: number): [number, number] => [choice % VIEWPORT.width, (choice >> 10) % VIEWPORT.height];

/** The browser's own Back and Forward, which no script can intercept. */
const traverse = (page: Page, delta: number) => page.evaluate((by) => History.prototype.go.call(history, by), delta);

type Move = [weight: number, name: string, move: (page: Page, choice: number) => Promise<unknown>];

const MOVES: Move[] = [
  [8, 'click a button', async (page, choice) => page.mouse.click(...(await findButton(page, choice)))],
  [1, 'double-click a button', async (page, choice) => page.mouse.dblclick(...(await findButton(page, choice)))],
  [1, 'click anywhere', (page, choice) => page.mouse.click(...pointFor(choice))],
  [7, 'press a key', (page, choice) => page.keyboard.press(KEYS[choice % KEYS.length]!)],
  [3, 'go back', (page, choice) => traverse(page, choice % 5 ? -1 : -2)],
  [1, 'go forward', (page) => traverse(page, 1)],
  [1, 'swipe from the edge', (page, choice) => drag(page, [5, 500], pointFor(choice))],
  [1, 'drag down', (page, choice) => drag(page, [400, 310], [400, 310 + (choice % 280)])],
  [2, 'pause', (page, choice) => page.waitForTimeout(choice % 200)],
];

async function pressTab(page: Page, choice: number): Promise<void> {
  await page.mouse.click(choice % 2 ? 200 : 600, VIEWPORT.height - 20);
}

const rotate = (page: Page, choice: number) => page.setViewportSize({ ...VIEWPORT, width: choice % 3 ? 800 : 690 });

/** By the app's features, the moves that come on top of the others. */
const APPS: Record<string, Move[]> = {
  history: [],
  'history&host': [],
  'history&split&gate': [[2, 'rotate', rotate]],
  'history&tabs&gate': [[3, 'press a tab', pressTab]],
};

test.each(SEEDS.flatMap((seed) => Object.keys(APPS).map((features) => ({ seed, features }))))(
  'a monkey finds no focus in a covered screen, no stuck page and no unsettled promise (features $features, seed $seed)',
  async ({ seed, features }) => {
    const deck = [...MOVES, ...APPS[features]!].flatMap((move) => Array.from({ length: move[0] }, () => move));
    const page = await open(features);
    await page.setViewportSize(VIEWPORT);
    // So that Back cannot leave the app.
    await (await page.context().newCDPSession(page)).send('Page.resetNavigationHistory');
    await page.evaluate(() => {
      soakFixture.pace.load = 200;
      soakFixture.watchFocus();
    });

    let burst: string[] = [];
    for (const [step, number] of randomNumbers(seed, STEPS).entries()) {
      const [, name, move] = deck[number % deck.length]!;
      burst.push(name);
      await move(page, Math.floor(number / deck.length));
      if (burst.length < BURST) continue;
      const context = `step ${step}, after: ${burst.join(', ')}`;
      await expect
        .poll(() => page.evaluate(() => soakFixture.findStuck()), { timeout: 20_000, message: context })
        .toEqual([]);
      expect(await page.evaluate(() => soakFixture.ledger.faults), context).toEqual([]);
      burst = [];
    }

    const mounts = await page.evaluate(() =>
      Object.values(soakFixture.ledger.mounts).reduce((sum, count) => sum + count),
    );
    expect(mounts).toBeGreaterThan(STEPS / 20);
    await page.evaluate(() => soakFixture.goHome());
    await eventually(() => page.evaluate(() => soakFixture.ledger.unsettled)).toEqual(ALL_SETTLED);
    await eventually(() => page.evaluate(() => [...soakFixture.findStuck(), ...soakFixture.ledger.faults])).toEqual([]);
  },
);
