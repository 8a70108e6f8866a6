import { expect, test } from 'vitest';
import { BACKDROP, eventually, type User } from '../user.ts';

const BOTTOMS = [
  ['a page', []],
  ['a host page', ['host']],
] as const;

export function scrollRules(user: User): void {
  /** Where a page's rows are in the viewport, which shows both scroll and shift. */
  const placeOf = (title: string) =>
    user.evaluate((name) => {
      const { top, left, width } = engineFixture.find(`${name} rows`).getBoundingClientRect();
      return { top, left, width };
    }, title);

  /** Turns the wheel over a page, and waits until it has moved and come to rest. */
  async function scroll(title: string, by: number) {
    const start = await placeOf(title);
    await user.perform([{ type: 'wheel', at: BACKDROP, by }]);
    await eventually(async () => {
      const { top } = await placeOf(title);
      await user.frames(6);
      return top < start.top && top === (await placeOf(title)).top;
    }).toBe(true);
    return placeOf(title);
  }

  const documentState = () =>
    user.evaluate(() => ({
      sheets: document.adoptedStyleSheets.length + document.styleSheets.length,
      tags: [...document.querySelectorAll('html,body,body *')].map((it) => (it.cloneNode() as Element).outerHTML),
    }));

  test.each(BOTTOMS)(
    '%s neither scrolls nor shifts under a dialog, and scrolls again after it',
    async (_, features) => {
      await user.visit([...features]);
      const place = await scroll('Home', 500);
      const scrollbar = await user.evaluate(
        () => innerWidth - engineFixture.find('Home rows').parentElement!.offsetWidth,
      );
      expect(scrollbar, 'the room that the scrollbar takes').toBeGreaterThan(0);
      await user.click('Home dialog');
      expect(await placeOf('Home')).toEqual(place);
      await user.sees('Home Dialog1');
      await user.perform([
        { type: 'wheel', at: BACKDROP, by: 300 },
        { type: 'wheel', at: await user.pointOf('Dialog1 first'), by: 300 },
      ]);
      await user.press('PageDown');
      await user.frames(10);
      expect(await placeOf('Home')).toEqual(place);
      await user.press('Escape');
      await user.sees('Home');
      await user.isOn('Home dialog');
      expect(await placeOf('Home')).toEqual(place);
      await scroll('Home', 200);
    },
  );

  test.each(BOTTOMS)('%s keeps its scroll under a page that scrolls', async (_, features) => {
    await user.visit([...features]);
    const place = await scroll('Home', 900);
    await user.click('Home page');
    await user.sees('Home Page1');
    await scroll('Page1', 300);
    await user.click('Page1 close');
    await user.sees('Home');
    await user.isOn('Home page');
    expect(await placeOf('Home')).toEqual(place);
  });

  test.each(BOTTOMS)('scroll is kept deep in the stack, down to %s', async (_, features) => {
    await user.visit([...features]);
    const home = await scroll('Home', 900);
    await user.open('Page', 1);
    await user.sees('Home Page1');
    const first = await scroll('Page1', 400);
    for (let level = 2; level <= 9; level++) await user.open('Page', level);
    await user.sees('Home Page1 Page2 Page3 Page4 Page5 Page6 Page7 Page8 Page9');
    await user.frames();
    await user.evaluate(() => engineFixture.stack.pop(undefined, { count: 8 }));
    await user.sees('Home Page1');
    expect(await placeOf('Page1')).toEqual(first);
    await user.click('Page1 close');
    await user.sees('Home');
    expect(await placeOf('Home')).toEqual(home);
  });

  test('a page deep in the stack keeps an inner scroller, typed text and an iframe', async () => {
    await user.visit();
    await user.evaluate(async () => {
      engineFixture.find('Home heading').insertAdjacentHTML(
        'afterend',
        `<div data-name="box" style="height: 40px; overflow: auto"><div style="height: 900px"></div></div>
        <iframe data-name="embed" height="40" srcdoc="Embed"></iframe>`,
      );
      const embed = engineFixture.find('embed') as HTMLIFrameElement;
      await new Promise((resolve) => (embed.onload = resolve));
      embed.contentDocument!.title = 'marked';
      engineFixture.find('box').scrollTop = 300;
    });
    await user.click('Home field');
    await user.press('a');
    for (let level = 1; level <= 8; level++) await user.open('Page', level);
    await user.sees('Home Page1 Page2 Page3 Page4 Page5 Page6 Page7 Page8');
    await user.frames();
    await user.evaluate(() => engineFixture.stack.pop(undefined, { count: 8 }));
    await user.sees('Home');
    await user.isOn('Home field');
    const kept = await user.evaluate(() => [
      engineFixture.find('box').scrollTop,
      (engineFixture.find('Home field') as HTMLInputElement).value,
      (engineFixture.find('embed') as HTMLIFrameElement).contentDocument!.title,
    ]);
    expect(kept).toEqual([300, 'a', 'marked']);
  });

  test('pages cover the window and keep their scroll when a transformed ancestor traps the view', async () => {
    await user.visit(['host', 'trapped']);
    await user.open('Page', 1);
    await user.sees('Home Page1');
    const place = await scroll('Page1', 400);
    for (const name of ['Lingering', 'Page', 'Page'] as const) {
      await user.open(name, 2);
      const title = name === 'Page' ? 'Page2' : name;
      await user.click(`${title} close`);
      await user.evaluate(() => engineFixture.endExit());
      await user.sees('Home Page1');
      expect(await placeOf('Page1')).toEqual(place);
    }
  });

  test("the page stays locked and the shell inert while a dialog's exit runs", async () => {
    await user.visit(['host', 'shell']);
    const place = await placeOf('Home');
    await user.click('Home first');
    await user.open('Lingering', 1, { presentation: 'dialog' });
    await user.click('Lingering close');
    await user.perform([{ type: 'wheel', at: BACKDROP, by: 300 }]);
    await user.frames(10);
    expect(await placeOf('Home')).toEqual(place);
    expect(await user.evaluate(() => !!engineFixture.find('Shell').closest('[inert]'))).toBe(true);
    expect(await user.focused()).toBe('div');
    await user.evaluate(() => engineFixture.endExit());
    await user.isOn('Home first');
  });

  test('a sleeping page keeps its scroll', async () => {
    await user.visit();
    await user.open('Page', 1, { whenHidden: 'sleep' });
    await user.sees('Home Page1');
    const place = await scroll('Page1', 400);
    await user.click('Page1 page');
    await user.sees('Home Page1 Page2');
    await user.click('Page2 close');
    await user.sees('Home Page1');
    await user.isOn('Page1 page');
    expect(await placeOf('Page1')).toEqual(place);
  });

  test('when the last screen goes, every attribute and stylesheet is as before', async () => {
    await user.visit(['host', 'shell']);
    const before = await documentState();
    await user.click('Home dialog');
    await user.click('Dialog1 page');
    await user.click('Page2 dialog');
    await user.sees('Home Dialog1 Page2 Dialog3');
    await user.evaluate(() => engineFixture.stack.reset());
    await eventually(documentState).toEqual(before);
  });
}
