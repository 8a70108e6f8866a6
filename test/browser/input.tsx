import { expect, onTestFinished } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { afterPaint, focused } from './support.tsx';

export const dialog = { presentation: 'dialog' } as const;

export const button = (name: string) => page.getByRole('button', { name, exact: true });

/** The innermost element with this label or text, even if it is inert or hidden. */
export function get(name: string, within: ParentNode = document.body) {
  const all = [...within.querySelectorAll<HTMLElement>('*')];
  const found = all.findLast((element) => (element.ariaLabel ?? element.textContent.trim()) === name);
  if (!found) throw new Error(`Nothing is named ${name}.`);
  return found;
}

export const isInert = (name: string) => !!get(name).closest('[inert]');

export const expectFocus = (name: string) => expect.poll(focused).toBe(name);

export function canFocus(name: string) {
  get(name).focus();
  return document.activeElement === get(name);
}

/** Presses Tab `count` times, and lists where focus went. */
export async function tabThrough(count: number, shift = false) {
  const stops = [];
  while (stops.length < count) {
    await userEvent.tab({ shift });
    stops.push(focused());
  }
  return stops;
}

/** Clicks whatever is drawn at this point of the viewport. */
export async function clickAt(x: number, y: number, options: { button?: 'right'; clickCount?: number } = {}) {
  const spot = document.documentElement.appendChild(document.createElement('span'));
  spot.dataset.testid = 'spot';
  spot.style.cssText = `position: fixed; left: ${x - 1}px; top: ${y - 1}px; padding: 1px; pointer-events: none`;
  await page.getByTestId('spot').click({ ...options, force: true });
  spot.remove();
}

/** Whether a press in the middle of `element` would land on it. */
export function isOnTop(element: Element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains((element.getRootNode() as Document).elementFromPoint(x + width / 2, y + height / 2));
}

/** Waits for two paints, by when work that follows the first is done too. */
export const frames = () => afterPaint().then(afterPaint);

export function addStyle(css: string, where: 'append' | 'prepend' = 'append') {
  const style = Object.assign(document.createElement('style'), { textContent: css });
  document.head[where](style);
  onTestFinished(() => style.remove());
}

/** Past a few hundred elements, `inert` follows the paint. */
export function Filler({ size }: { size: number }) {
  return (
    <div>
      {Array.from({ length: size }, (_, index) => (
        <i key={index} />
      ))}
    </div>
  );
}
