import { expect, onTestFinished } from 'vitest';
import { cdp } from 'vitest/browser';
import { addStyle } from '../input.tsx';
import { layer } from '../support.tsx';

export type Point = [x: number, y: number];

export const send = (method: string, params: object = {}) =>
  (cdp() as { send(method: string, params: object): Promise<unknown> }).send(method, params);

/** Transitions take a minute from now on, so that a test can stop them wherever it likes. */
export const slowDown = () => addStyle('.rss-view { --screen-duration: 60s; --screen-easing: linear }');

export const frame = () => new Promise(requestAnimationFrame);
export const panel = (name: string) => layer(name).querySelector<HTMLElement>(':scope > [data-screen-panel]')!;
export const backdrop = (name: string) => layer(name).querySelector<HTMLElement>(':scope > [data-screen-backdrop]')!;

export function box(element: Element) {
  const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
  const [l, t, r, b, w, h] = [left, top, right, bottom, width, height].map((value) => Math.round(value) + 0);
  return { left: l!, top: t!, right: r!, bottom: b!, width: w!, height: h! };
}

/** Waits until nothing moves or is held. */
export const atRest = () =>
  expect
    .poll(() => document.getAnimations().length + document.querySelectorAll('[data-moving],[data-dragging]').length, {
      timeout: 5000,
    })
    .toBe(0);

/** The document's, and those of the shared elements' copies. */
function allAnimations() {
  const stages = [...document.querySelectorAll('.rss-flights')].map(({ shadowRoot }) => shadowRoot!);
  return [document, ...stages].flatMap((tree) => tree.getAnimations());
}

/** Stops every animation at this part of its time. */
export async function seek(progress: number) {
  await frame();
  for (const animation of allAnimations()) {
    animation.pause();
    animation.currentTime = progress * Number(animation.effect!.getComputedTiming().duration);
  }
}

export async function finish() {
  await frame();
  for (const animation of allAnimations()) animation.finish();
  await atRest();
}

export const opacity = (element: Element) => Number(getComputedStyle(element).opacity);

export function rightToLeft() {
  document.documentElement.dir = 'rtl';
  onTestFinished(() => document.documentElement.removeAttribute('dir'));
}

export async function reduceMotion() {
  await send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-reduced-motion', value: 'reduce' }] });
  onTestFinished(async () => {
    await send('Emulation.setEmulatedMedia', { features: [] });
  });
  await expect.poll(() => matchMedia('(prefers-reduced-motion: reduce)').matches).toBe(true);
}

/**
 * A real finger or mouse, pressed at `start`. Its events carry their own clock, so the speed of a drag does not depend
 * on the machine's.
 */
export async function press(start: Point, device: 'touch' | 'mouse' | 'pen' = 'touch') {
  const offset = window.frameElement!.getBoundingClientRect();
  let [x, y] = start;
  let timestamp = Date.now() / 1000;
  let isDown = true;

  async function dispatch(touchType: string, mouseType: string, others: Point[] = []) {
    const at = { x: x + offset.left, y: y + offset.top };
    if (device !== 'touch') {
      const buttons = Number(isDown);
      await send('Input.dispatchMouseEvent', {
        ...at,
        type: mouseType,
        pointerType: device,
        button: 'left',
        buttons,
        clickCount: 1,
        timestamp,
      });
    } else {
      const touchPoints = isDown ? [at, ...others.map(([left, top]) => ({ x: left, y: top }))] : [];
      await send('Input.dispatchTouchEvent', {
        type: touchType,
        touchPoints: touchPoints.map((point, id) => ({ ...point, id })),
        timestamp,
      });
    }
    await frame();
  }

  const pointer = {
    /** Moves in even steps, slowly unless told to take fewer milliseconds over each. */
    async move(dx: number, dy: number, { steps = 4, stepTime = 500 } = {}) {
      for (let step = 0; step < steps; step++) {
        [x, y] = [x + dx / steps, y + dy / steps];
        timestamp += stepTime / 1000;
        await dispatch('touchMove', 'mouseMoved');
      }
    },
    addFinger: (at: Point) => dispatch('touchStart', '', [at]),
    async lift(type = 'touchEnd') {
      if (!isDown) return;
      isDown = false;
      await dispatch(type, 'mouseReleased');
    },
  };
  onTestFinished(() => pointer.lift('touchCancel'));
  // The compositor must know of the listeners before it routes a touch.
  await frame();
  await frame();
  await dispatch('touchStart', 'mousePressed');
  return pointer;
}

export async function drag(
  start: Point,
  dx: number,
  dy: number,
  options: { device?: 'mouse'; stepTime?: number } = {},
) {
  const pointer = await press(start, options.device);
  await pointer.move(dx, dy, options);
  await pointer.lift();
}
