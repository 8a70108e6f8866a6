// Runs in the browser. Drives a subject by clicking the fixture's buttons, and checks the result.
import { createRoot } from 'react-dom/client';
import { assertFocus, assertShowing, byId, screenAt, unfinished, VISIBLE, WINDOW_SCROLL } from './checks.js';
import { config, renderLog } from './fixture.jsx';
import { nextFrame, nextTask, quiet, until } from './waiting.js';
import './fixture.css';

const FRAME_MS = 1000 / 60;

/** Each mark makes Chromium send the runner a snapshot of this thread's CPU counters. */
const mark = (title) => console.timeStamp(title);

function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * An adapter gives `App`, and may promise `movesFocus` and `inert`. One that can be driven from outside React gives
 * `push(level)` and `pop()`; one with a frame loop gives `step()`, which returns how many callbacks ran. One with
 * a shared element gives `isFlying()`. Its `commands` are more functions for a measure to call.
 */
export function install(subject) {
  let top = 0;
  let keyLatencies = [];
  let clickLatency;

  function begin() {
    renderLog.length = 0;
    mark('start');
  }

  /** Keeps the clock running until the subject has done all that it put off. */
  async function end() {
    let pending;
    await until(
      async () => {
        if (pending) mark('start');
        await quiet();
        mark('stop');
        pending = unfinished(top, subject);
        return !pending;
      },
      () => pending,
    );
    return { renders: renderLog.length };
  }

  /** Resolves when the first frame with the screen added, removed or switched to has been painted. */
  async function change(operation, act) {
    const isOpening = operation === 'open';
    const moving = isOpening ? top + 1 : top;
    const button = byId(`${operation}-${top}`);
    button.focus({ preventScroll: true });
    await nextFrame();
    begin();
    // A tab that is left stays in the document.
    const hasChanged = config.tabs
      ? () => screenAt(isOpening ? 1 : 0)?.checkVisibility()
      : () => Boolean(screenAt(moving)) === isOpening;
    const shown = until(() => nextFrame(hasChanged));
    act(button);
    await shown;
    mark('frame');
    top += isOpening ? 1 : -1;
    return moving;
  }

  function check(operation) {
    assertShowing(top);
    if (subject.movesFocus) assertFocus(operation, top);
  }

  async function operate(operation, act = (button) => button.click()) {
    const moving = await change(operation, act);
    await end();
    check(operation);
    return { renders: renderLog.filter((level) => level < moving).length };
  }

  async function goToDepth(depth) {
    while (top < depth - 1) {
      byId(`open-${top++}`).click();
      await until(() => nextTask().then(() => screenAt(top)));
    }
    while (top > depth - 1) {
      byId(`close-${top--}`).click();
      await until(() => nextTask().then(() => !screenAt(top + 1)));
    }
    await quiet();
    assertShowing(top);
  }

  window.bench = {
    ...subject.commands,
    begin,
    end,
    operate,
    goToDepth,

    async mount() {
      for (const name of ['windowScrolls', 'fullPage', 'tabs', 'animated']) {
        document.documentElement.classList.toggle(name, Boolean(config[name]));
      }
      createRoot(byId('root')).render(<subject.App />);
      await until(() => nextFrame(() => screenAt(0)));
      if (config.windowScrolls) scrollTo(0, WINDOW_SCROLL);
      await quiet();
      await goToDepth(config.depth);
    },

    /** Counts the frames that the main thread misses from the click until all is over. */
    async animate(operation) {
      const gaps = [];
      let last, request, hasFlown;
      const tick = () => {
        const now = performance.now();
        if (last) gaps.push(now - last);
        last = now;
        hasFlown ||= subject.isFlying?.();
        request = requestAnimationFrame(tick);
      };
      await operate(operation, (button) => {
        tick();
        button.click();
      });
      // The checks after the operation ran in this task, so no gap includes them.
      cancelAnimationFrame(request);
      if (subject.isFlying && !hasFlown) throw new Error('the shared element did not fly');
      const dropped = gaps.reduce((sum, gap) => sum + Math.max(0, Math.round(gap / FRAME_MS) - 1), 0);
      return { dropped, longestGap: Math.max(...gaps) };
    },

    /** The point at which a finger holds the sheet. */
    grip: () => middleOf(screenAt(top).querySelector('h2')),

    /** Returns the point to click, and starts a clock at the press. It stops once a frame has shown the new screen. */
    expectClick() {
      const isShown = () => screenAt(top + 1)?.checkVisibility(VISIBLE);
      clickLatency = new Promise((resolve) =>
        addEventListener('pointerdown', resolve, { capture: true, once: true }),
      ).then(async ({ timeStamp }) => {
        await until(() => nextFrame(isShown));
        return performance.now() - timeStamp;
      });
      return middleOf(byId(`open-${top}`));
    },

    async endClick() {
      const latency = await clickLatency;
      top++;
      await end();
      check('open');
      return latency;
    },

    async openForTyping() {
      keyLatencies = [];
      await change('open', (button) => button.click());
      screenAt(top).onkeydown = ({ timeStamp }) => {
        keyLatencies.push(nextFrame().then(() => performance.now() - timeStamp));
      };
    },

    /** The milliseconds from each key press to the frame that showed it. */
    async endTyping(text) {
      await end();
      const { value } = screenAt(top).querySelector('input');
      if (value !== text) throw new Error(`typed "${text}", but the field holds "${value}"`);
      return Promise.all(keyLatencies);
    },

    /** `pairs` pops after each push; `pile` pushes them all first. One more push gives a screen to wait for. */
    burst: () =>
      operate('open', () => {
        const height = config.order === 'pile' ? config.operations / 2 : 1;
        for (let done = 0; done < config.operations; done += 2 * height) {
          for (let i = 0; i < height; i++) subject.push(2 + i);
          for (let i = 0; i < height; i++) subject.pop();
        }
        subject.push(1);
      }),

    async step(frames) {
      let callbacks = 0;
      begin();
      for (let i = 0; i < frames; i++) callbacks += subject.step();
      mark('stop');
      if (!callbacks) throw new Error('the loop called no screen');
      await nextFrame();
      return { callbacks, renders: renderLog.length };
    },
  };
}
