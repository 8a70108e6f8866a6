import { test } from 'vitest';
import { eventually, serveApp } from './driver.ts';

const open = serveApp('shop-app.tsx');
// Set HISTORY_SEEDS for a longer search.
const seeds = Array.from({ length: Number(process.env.HISTORY_SEEDS ?? 12) }, (_, index) => index + 1);

declare global {
  var unsettled: Set<Promise<unknown>>;
  var traversals: Promise<unknown>[];
}

/** Runs in the page. It waits for no outcome: at most it lets a task or a few milliseconds pass. */
async function burst(seed: number): Promise<void> {
  const random = (below: number): number => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
  const track = (promise: Promise<unknown>): void => {
    (globalThis.unsettled ??= new Set()).add(promise);
    void promise.then(() => unsettled.delete(promise));
  };
  // By key, so that presses which pile up cannot leave the app.
  const jump = (delta: number): void => {
    const entry = navigation.entries()[entryIndex() + delta];
    if (entry?.sameDocument) traversals.push(Promise.allSettled(Object.values(navigation.traverseTo(entry.key))));
  };
  globalThis.traversals ??= [];
  const actions = [
    () => track(stack.push(shop.Order, { id: random(100) })),
    () => track(stack.push(shop.Order, { id: random(100) })),
    () => track(stack.push(shop.Slow)),
    () => track(stack.push(shop.Editor)),
    () => track(stack.push(shop.Picker)),
    () => track(stack.push(shop.Dialog)),
    () => track(stack.push(shop.preview)),
    () => track(stack.replace(shop.Orders)),
    () => track(stack.pop('answer', { count: 1 + random(2) })),
    () => track(stack.back()),
    () => track(random(3) ? stack.popTo(shop.Order) : stack.reset([shop.Home, shop.Orders])),
    () => (leaving = (['allow', 'refuse', 'ask'] as const)[random(3)]!),
    () => jump(-1),
    () => jump(-1),
    () => jump(1),
    () => jump(random(9) - 4),
  ];
  for (let count = 0; count < 40; count++) {
    actions[random(actions.length)]!();
    if (random(3)) await new Promise((resolve) => setTimeout(resolve, random(12)));
  }
}

/** Runs in the page. Lists what is out of step. */
function disagreements(): string[] {
  const { entries, pending } = stack.getState();
  const routed = entries.findLast(({ options }) => options.path)!;
  const path = routed?.options.path!.replace(':id', String(routed.props.id)) ?? location.pathname;
  const stamp = history.state?.screenStack;
  const stored: { at: number; name?: string }[] = stamp ? JSON.parse(stamp.stack).screens : [];
  return [
    pending.length && 'changes are pending',
    navigation.transition && 'a traversal is under way',
    path !== location.pathname && `the URL is ${location.pathname} for ${names()}`,
    stored.length !== entries.length && `the entry holds ${stamp?.stack} for ${names()}`,
    stored.some(({ name }, index) => name && name !== entries[index]?.name) && `the entry names others than ${names()}`,
    // The tab's first entry, about:blank, has a position but no index.
    stamp?.position !== entryIndex() + 1 && `position ${stamp?.position} is at entry ${entryIndex()}`,
    new Set(stored.map(({ at }) => at)).size !== stamp?.position - stamp?.base + 1 &&
      `the entries do not fit ${JSON.stringify(stamp)}`,
  ].filter((problem) => typeof problem === 'string');
}

/** Runs in the page. The stack's own traversals may still be under way. */
async function reload(): Promise<void> {
  leaving = 'allow';
  // A press of Back or Forward that crosses a reload cancels it, or loses the entry's state, on any page.
  await Promise.allSettled(traversals);
  setTimeout(() => location.reload());
}

test.each(seeds)('after random operations, traversals and reloads, all agree (seed %i)', async (seed) => {
  const { page, traverse, shows } = await open(seed % 2 ? 'urls' : 'animated');
  page.on('dialog', (dialog) => void dialog.accept());
  for (let round = 0; round < 3; round++) {
    await page.evaluate(burst, seed * 7919 + round);
    if ((seed + round) % 3 && round < 2) {
      await Promise.all([page.waitForEvent('load'), page.evaluate(reload)]);
      await page.waitForFunction(() => 'stack' in window);
    }
  }

  await page.evaluate(async () => {
    leaving = 'allow';
    // The last of the burst's traversals may still be on its way.
    await Promise.allSettled(traversals);
    // A guard's question may lie buried, and the screens above it wait for its answer.
    for (let question; (question = stack.getState().entries.findLast(({ name }) => name === 'Confirm'));) {
      await dismissEntry(question.id);
    }
  });
  await eventually(() => page.evaluate(disagreements)).toEqual([]);

  // Each Back now takes off the top screen, and the last one ends in the first entry. Where a reload had to open its URL
  // as a deep link, Back leads on to the entries from before it.
  for (let index; (index = await page.evaluate(() => entryIndex())) > 0;) {
    const before = await page.evaluate(() => names());
    const { base, position } = await page.evaluate(() => history.state.screenStack);
    await traverse(-1);
    if (position === base) await eventually(() => page.evaluate(() => entryIndex())).toBeLessThan(index);
    else {
      await eventually(() => page.evaluate(() => [names(), entryIndex()])).toEqual([
        before.replace(/ \w+$/, ''),
        index - 1,
      ]);
    }
    await eventually(() => page.evaluate(disagreements)).toEqual([]);
  }
  await page.evaluate(() => stack.reset(shop.Home));
  await shows('Home', '/', 0);
  await eventually(() => page.evaluate(() => unsettled.size)).toBe(0);
});
