// Ways to measure a mounted subject. `sample` returns figures and, unless `once`, leaves the page as it found it.
import { setTimeout as sleep } from 'node:timers/promises';

const operate = (tab, ...args) => tab.timed(() => tab.call('operate', ...args));

/** Opens a screen and closes it. */
export const cycle = {
  reportsLongestTask: true,
  async sample(tab) {
    const open = await operate(tab, 'open');
    const close = await operate(tab, 'close');
    const both = (key) => open[key] + close[key];
    return {
      total: both('total'),
      open: open.total,
      close: close.total,
      firstFrame: both('firstFrame'),
      openFrame: open.firstFrame,
      closeFrame: close.firstFrame,
      style: both('style'),
      layout: both('layout'),
      restyles: both('restyles'),
      layouts: both('layouts'),
      renders: both('renders'),
    };
  },
};

/** Goes to a second tab and back. The times are those of the way back, but for `away`. */
export const switchBack = {
  reportsLongestTask: true,
  async sample(tab) {
    const away = await operate(tab, 'open');
    const back = await operate(tab, 'close');
    // The total comes first, since a row's spread is that of its first figure.
    return { total: back.total, ...back, away: away.total, renders: away.renders + back.renders };
  },
};

/** Throttling spins the thread, so only wall times mean anything under it. */
const slowDown = ({ cdp }) => cdp.send('Emulation.setCPUThrottlingRate', { rate: 4 });

/** Rests the mouse on the Open button, clicks, and returns the wall time from the press to the frame with the screen. */
async function timeClick({ cdp, call }, { hoverMs = 0 }) {
  const mouse = (type, point, more) => cdp.send('Input.dispatchMouseEvent', { type, ...point, ...more });
  const point = await call('expectClick');
  await mouse('mouseMoved', point);
  await sleep(hoverMs);
  // The release does not wait for the page, as a finger would not.
  await Promise.all(
    ['mousePressed', 'mouseReleased'].map((type) => mouse(type, point, { button: 'left', clickCount: 1 })),
  );
  const latency = await call('endClick');
  await mouse('mouseMoved', { x: 0, y: 0 });
  return { click: latency };
}

/** What a user waits for after a real click. */
export const click = {
  async sample(tab, config) {
    const figures = await timeClick(tab, config);
    await tab.call('operate', 'close');
    return figures;
  },
};

export const slowClick = { ...click, prepare: slowDown };

/** The same for a screen whose code has yet to load, which takes a fresh document each time. */
export const firstClick = {
  sample: timeClick,
  async reset(tab) {
    await tab.page.goto(new URL('/', tab.page.url()).href);
    await tab.call('mount');
  },
};

/** A cycle with transitions on and the CPU slowed. */
export const motion = {
  prepare: slowDown,
  async sample(tab) {
    const open = await tab.call('animate', 'open');
    const close = await tab.call('animate', 'close');
    return {
      droppedOnOpen: open.dropped,
      droppedOnClose: close.dropped,
      longestGap: Math.max(open.longestGap, close.longestGap),
    };
  },
};

const DRAG = { steps: 20, pixelsPerStep: 5 };

/** Drags an open sheet down by touch, and back up. */
export const drag = {
  async prepare(tab) {
    await tab.call('operate', 'open');
    await sleep(600); // Vaul ignores drags for half a second after it opens.
  },
  async sample(tab) {
    const { x, y } = await tab.call('grip');
    const touch = (type, ...touchPoints) => tab.cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
    const { total, style, layout, restyles, layouts, renders } = await tab.timed(async () => {
      await tab.call('begin');
      await touch('touchStart', { x, y });
      for (let step = 1; step <= 2 * DRAG.steps; step++) {
        const distance = (DRAG.steps - Math.abs(DRAG.steps - step)) * DRAG.pixelsPerStep;
        await touch('touchMove', { x, y: y + distance });
        if (step === DRAG.steps && (await tab.call('grip')).y - y < distance / 2) {
          throw new Error('the sheet did not follow the finger');
        }
      }
      await touch('touchEnd');
      return tab.call('end');
    });
    return { total, perMove: total / (2 * DRAG.steps), style, layout, restyles, layouts, renders };
  },
};

const TYPED = 'quarterlyinvoicedraft';
const KEY_INTERVAL_MS = 30;

/** Types from the dialog's first frame on, at a steady pace that does not wait for the page. */
export const typing = {
  async sample({ cdp, call }) {
    await call('openForTyping');
    const sent = [];
    for (const key of TYPED) {
      sent.push(cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key }));
      sent.push(cdp.send('Input.dispatchKeyEvent', { type: 'keyUp', key }));
      await sleep(KEY_INTERVAL_MS);
    }
    await Promise.all(sent);
    const latencies = (await call('endTyping', TYPED)).sort((a, b) => a - b);
    await call('operate', 'close');
    return { worstKey: latencies.at(-1), medianKey: latencies[latencies.length >> 1] };
  },
};

/** Many operations in one turn, which leave one new screen. */
export const burst = {
  once: true,
  async sample(tab, { operations }) {
    const { total, firstFrame, renders } = await tab.timed(() => tab.call('burst'));
    await tab.call('operate', 'close');
    return { total, firstFrame, microsPerOperation: (total * 1000) / operations, renders };
  },
};

/** Megabytes that a deep stack adds after garbage collection, and that stay once it is popped. */
export const heap = {
  once: true,
  async sample({ cdp, call }, { peak }) {
    async function usageAt(depth) {
      await call('goToDepth', depth);
      await cdp.send('HeapProfiler.collectGarbage');
      const { usedSize, embedderHeapUsedSize } = await cdp.send('Runtime.getHeapUsage');
      const { nodes } = await cdp.send('Memory.getDOMCounters');
      return { js: usedSize / 1e6, dom: embedderHeapUsedSize / 1e6, nodes };
    }
    const before = await usageAt(1);
    const deep = await usageAt(peak);
    const after = await usageAt(1);
    return {
      jsMb: deep.js - before.js,
      domMb: deep.dom - before.dom,
      jsMbLeft: after.js - before.js,
      nodesLeft: after.nodes - before.nodes,
    };
  },
};

const FRAMES = 2000;

/** Steps the frame loop by hand. */
export const frames = {
  async sample(tab) {
    const { total, callbacks, renders } = await tab.timed(() => tab.call('step', FRAMES));
    return { microsPerFrame: (total * 1000) / FRAMES, callbacksPerFrame: callbacks / FRAMES, renders };
  },
};

/** What survives being covered and uncovered, and what can reach the page while it is covered. */
export const probe = {
  once: true,
  async sample({ page, cdp, call }) {
    await page.fill('#screen-0 input', 'draft');
    await page.waitForFunction(() => document.querySelector('iframe').contentDocument.body?.textContent === 'embed');
    await page.evaluate(() => {
      document.querySelector('.scroller').scrollTop = 500;
      document.querySelector('iframe').contentWindow.marked = true;
      document.querySelector('.spinner').getAnimations()[0].currentTime = 100000;
    });
    await call('operate', 'open');
    await call('operate', 'close');
    const kept = await page.evaluate(() => ({
      scroll: document.querySelector('.scroller').scrollTop === 500,
      input: document.querySelector('#screen-0 input').value === 'draft',
      animation: document.querySelector('.spinner').getAnimations()[0]?.currentTime >= 100000,
      iframe: document.querySelector('iframe').contentWindow.marked === true,
      focusReturns: document.activeElement.id === 'open-0',
    }));

    // A second cover for the reach checks, because tabbing into the page can scroll it.
    await call('operate', 'open');
    const focusIsBelow = () => page.evaluate(() => Boolean(document.activeElement.closest('#screen-0')));
    const focusStaysBelow = await focusIsBelow();
    const { nodes } = await cdp.send('Accessibility.getFullAXTree');
    const inA11yTree = nodes.some((node) => !node.ignored && node.name?.value === 'Filter 0');
    let tabReaches = false;
    for (const key of ['Shift+Tab', 'Tab']) {
      await page.focus('#close-1');
      for (let i = 0; i < 20 && !tabReaches; i++) {
        await page.keyboard.press(key);
        tabReaches = await focusIsBelow();
      }
    }
    await page.evaluate(() => document.querySelector('#screen-0 input')?.focus());
    await sleep(100); // A trap may pull focus back.
    return { ...kept, focusStaysBelow, focusReaches: await focusIsBelow(), tabReaches, inA11yTree };
  },
};
