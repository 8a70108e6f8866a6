// The scenario of a move by arrow key among many posters.
import { setTimeout as sleep } from 'node:timers/promises';

/** A path that ends where it began. */
const KEYS = { ArrowRight: 39, ArrowDown: 40, ArrowUp: 38, ArrowLeft: 37 };

/** The pace of a held direction. Norigin measures again what it has not measured in the last 16 ms. */
const KEY_INTERVAL_MS = 100;

const measure = {
  prepare: (tab) => tab.call('focusStart'),
  async sample(tab) {
    const moves = [];
    for (const [key, windowsVirtualKeyCode] of Object.entries(KEYS)) {
      const send = (type) => tab.cdp.send('Input.dispatchKeyEvent', { type, key, code: key, windowsVirtualKeyCode });
      await sleep(KEY_INTERVAL_MS);
      await tab.call('expectMove');
      moves.push(await tab.timed(() => send('rawKeyDown').then(() => tab.call('awaitMove'))));
      await send('keyUp');
    }
    const mean = (metric) => moves.reduce((sum, move) => sum + move[metric], 0) / moves.length;
    return { total: mean('total'), style: mean('style'), layout: mean('layout'), renders: mean('renders') };
  },
};

const cells = ['grid', 'rows'].flatMap((layout) =>
  [1000, 10000].flatMap((items) =>
    ['ours', 'norigin', 'floor'].map((subject) => ({
      label: `${layout}-${items}`,
      subject,
      adapter: `focus/${subject}`,
      config: { layout, items },
    })),
  ),
);

export const focus = { measure, cells };
