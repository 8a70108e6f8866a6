import { expect, type TestContext } from 'vitest';
import type { Feature } from './app.tsx';
import type { Ability, BrowserButton, Driver, Input, Key, Point, Role } from './drivers/driver.ts';

export type User = ReturnType<typeof createUser>;

/** Retries for long enough that a busy machine does not fail it. */
export function eventually<Value>(read: () => Value | Promise<Value>) {
  return expect.poll(read, { timeout: 10_000, interval: 20 });
}

/** On the backdrop of a dialog or a bottom sheet, and over the page beneath it. */
export const BACKDROP: Point = { x: 60, y: 250 };

export const stroke = (key: Key): Input[] => [
  { type: 'keyDown', key },
  { type: 'keyUp', key },
];

/** The steps that tests are written in. */
export function createUser(driver: () => Driver, urlOf: (path: string) => string, always: Feature[]) {
  const evaluate: Driver['evaluate'] = (run, ...args) => driver().evaluate(run, ...args);
  const perform: Driver['perform'] = (inputs) => driver().perform(inputs);

  let clicks = 0;
  /** Each click lands a little aside from the last, or two in a row would count as a double click. */
  const clickAt = ({ x, y }: Point, count = 1) =>
    perform([{ type: 'click', at: { x: x + (clicks++ % 2 ? 6 : -6), y }, count }]);

  /** The titles of the screens on the page, bottom first. It says so while any is still moving. */
  const screens = () =>
    evaluate(() => {
      if (document.querySelector('[data-moving=""],[data-state=leaving]')) return 'moving';
      return [...document.querySelectorAll<HTMLElement>('[data-title]')].map((it) => it.dataset.title).join(' ');
    });

  /** The middle of a control, once a press there would reach it. */
  async function pointOf(name: string): Promise<Point> {
    let point: Point | null = null;
    const locate = (wanted: string) => {
      const element = engineFixture.find(wanted);
      if (!element || document.querySelector('[data-moving=""]')) return null;
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
      return document.elementFromPoint(x, y) === element ? { x, y } : null;
    };
    await eventually(async () => {
      point = await evaluate(locate, name);
      return point ? name : 'out of reach';
    }).toBe(name);
    return point!;
  }

  /** A control's name, else the screen whose layer has focus, else a tag. */
  const focused = () =>
    evaluate(() => {
      const { dataset, localName } = document.activeElement as HTMLElement;
      return dataset.name ?? (dataset.screen ? `${dataset.screen} layer` : localName);
    });

  return {
    evaluate,
    perform,
    navigate: (button: BrowserButton) => driver().navigate(button),
    accessibleNames: (role: Role) => driver().accessibleNames(role),
    historyState: () => evaluate((): unknown => history.state),
    clickAt,
    needs: (ability: Ability, { skip }: TestContext) =>
      skip(!!driver().lacks?.includes(ability), `This browser's driver cannot produce ${ability}.`),
    pointOf,
    focused,
    async visit(features: Feature[] = [], path = '/') {
      // A new URL each time, or the browser would take it for a reload and restore the stack.
      const base = `/${[...always, ...features, crypto.randomUUID()].join('-')}`;
      await driver().goto(urlOf(base + path));
      await eventually(() => evaluate(() => engineFixture.base)).toBe(base);
      await eventually(screens).toMatch(/Home|Page/);
    },
    open: (...args: Parameters<typeof engineFixture.open>) =>
      evaluate((...given) => engineFixture.open(...given), ...args),
    click: async (name: string, count = 1) => clickAt(await pointOf(name), count),
    press: (...keys: Key[]) => perform(keys.flatMap(stroke)),
    shiftTab: () => perform([{ type: 'keyDown', key: 'Shift' }, ...stroke('Tab'), { type: 'keyUp', key: 'Shift' }]),
    sees: (titles: string) => eventually(screens).toBe(titles),
    isOn: (name: string) => eventually(focused).toBe(name),
    isAt: (path: string) =>
      eventually(() => evaluate(() => location.pathname.slice(engineFixture.base.length) || '/')).toBe(path),
    /** The buttons and shortcuts that have fired. */
    log: () => evaluate(() => engineFixture.log),
    valueOf: (name: string) => evaluate((it) => (engineFixture.find(it) as HTMLInputElement).value, name),
    /** Lets the browser draw, before a check that something has not happened. */
    frames: (count = 3) =>
      evaluate(async (total) => {
        for (let frame = 0; frame < total; frame++) await new Promise(requestAnimationFrame);
      }, count),
  };
}
