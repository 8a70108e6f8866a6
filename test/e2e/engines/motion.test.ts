import { join } from 'node:path';
import { afterAll, beforeAll, describe, test } from 'vitest';
import { launchChromium } from './drivers/chromium.ts';
import type { Driver } from './drivers/driver.ts';
import { launchFirefox } from './drivers/firefox.ts';
import { launchWebKit } from './drivers/webkit.ts';
import { serve } from './serve.ts';
import { eventually } from './user.ts';

const urlOf = serve(join(import.meta.dirname, 'motion-app.tsx'));

/** Stops every animation at this part of its time, or with 1 ends it. */
function seek(part: number) {
  const stage = document.querySelector('.rss-flights')?.shadowRoot;
  for (const animation of new Set([...document.getAnimations(), ...(stage?.getAnimations() ?? [])])) {
    animation.pause();
    animation.currentTime = part * Number(animation.effect!.getComputedTiming().duration);
    if (part === 1) animation.finish();
  }
}

function look() {
  const layers = [...document.querySelectorAll('.rss-layer')];
  const flight = document.querySelector('.rss-flights')?.shadowRoot!.firstElementChild?.getBoundingClientRect();
  const read = (element: Element, name: string) => Number(getComputedStyle(element).getPropertyValue(name)).toFixed(2);
  return {
    lefts: layers.map((layer) => Math.round(layer.getBoundingClientRect().left)),
    progress: layers.map((layer) => read(layer, '--screen-progress')),
    titles: layers.map((layer) => read(layer.querySelector('h1')!, 'opacity')),
    flight: flight ? [flight.left, flight.top, flight.width, flight.height].map(Math.round) : null,
  };
}

const HALFWAY = {
  lefts: [-120, 400],
  progress: ['0.50', '0.50'],
  titles: ['0.50', '0.50'],
  flight: [50, 250, 450, 250],
};

describe.each(Object.entries({ Chromium: launchChromium, Firefox: launchFirefox, WebKit: launchWebKit }))(
  '%s',
  (_, launch) => {
    let driver: Driver;
    beforeAll(async () => void (driver = await launch()));
    afterAll(() => driver?.close());
    const sees = (expected: object) => eventually(() => driver.evaluate(look)).toMatchObject(expected);

    test('the pages, their titles and a shared element move in step, in a push and in a swipe', async () => {
      await driver.goto(urlOf('/'));
      await sees({ lefts: [0] });
      await driver.perform([{ type: 'click', at: { x: 150, y: 450 }, count: 1 }]);
      await eventually(async () => (await driver.evaluate(look)).flight).not.toBeNull();
      await driver.evaluate(seek, 0.5);
      await sees(HALFWAY);
      await driver.evaluate(seek, 1);
      await sees({ lefts: [0, 0], flight: null });

      const moveTo = (x: number) => ({ type: 'pointerMove', to: { x, y: 550 } }) as const;
      await driver.perform([moveTo(10), { type: 'pointerDown' }, moveTo(200), moveTo(410)]);
      await sees(HALFWAY);
      await driver.perform([moveTo(700), { type: 'pointerUp' }]);
      await sees({ lefts: [0], progress: ['1.00'], titles: ['1.00'], flight: null });
    });
  },
);
