import { expect, test } from 'vitest';
import { BACKDROP, eventually, type User } from '../user.ts';

/** How screens live beside what else is on a page. */
export function neighbourRules(user: User): void {
  const insert = (html: string, after?: string) =>
    user.evaluate((text, name) => engineFixture.insert(text, name ?? undefined), html, after);
  const topOf = (name: string) => user.evaluate((it) => engineFixture.find(it).getBoundingClientRect().top, name);
  const logged = (name: string) =>
    `<button data-name="${name}" onclick="engineFixture.log.push('${name}')">Button</button>`;

  test.each([
    ['await', 'dialog'],
    ['onResult', 'dialog'],
    ['onResult', 'page'],
  ] as const)('whoever hears an answer by %s can focus the page beneath the %s', async (route, presentation) => {
    await user.visit(['host']);
    await user.click('Home first');
    await user.evaluate((...args) => engineFixture.askThenFocus(...args), route, presentation);
    await eventually(() => user.evaluate(() => !!engineFixture.find('Home field').closest('[inert]'))).toBe(true);
    await user.click('Dialog1 close');
    await user.press('a', ' ', 'b');
    await eventually(() => user.valueOf('Home field')).toBe('a b');
  });

  test.each(['Dialog', 'Page'] as const)('a %s works over a native modal dialog, and gives it back', async (name) => {
    await user.visit();
    await insert(`<dialog data-name="native">${logged('Theirs')}</dialog>`);
    await user.evaluate(() => (engineFixture.find('native') as HTMLDialogElement).showModal());
    await user.open(name, 1);
    await user.click(`${name}1 dialog`);
    await user.isOn('Dialog2 first');
    await user.press('Escape');
    await user.isOn(`${name}1 dialog`);
    await user.click(`${name}1 close`);
    await user.isOn('Theirs');
    await user.click('Theirs');
    expect([await user.log(), await user.evaluate(() => engineFixture.find('native').matches(':modal'))]).toEqual([
      ['Theirs'],
      true,
    ]);
  });

  test('a page over a native modal dialog is an ordinary page again once that has closed', async () => {
    await user.visit(['shell']);
    await insert(`<dialog data-name="native">${logged('Theirs')}</dialog>`);
    await user.evaluate(() => (engineFixture.find('native') as HTMLDialogElement).showModal());
    await user.open('Page', 1);
    await user.evaluate(() => (engineFixture.find('native') as HTMLDialogElement).close());
    await user.click('Shell');
    await user.click('Page1 first');
    await eventually(user.log).toEqual(['Shell', 'Page1 first']);
  });

  test('what the app makes of inert and aria-hidden under a dialog outlasts it', async () => {
    await user.visit();
    await insert('<nav data-name="shut">Shut</nav><nav data-name="opened" inert aria-hidden="true">Opened</nav>');
    await user.open('Dialog', 1);
    await user.evaluate(() => {
      Object.assign(engineFixture.find('shut'), { inert: true }).setAttribute('aria-hidden', 'true');
      Object.assign(engineFixture.find('opened'), { inert: false }).removeAttribute('aria-hidden');
    });
    const read = () =>
      user.evaluate(() =>
        ['shut', 'opened'].map(engineFixture.find).map((it) => `${it.inert} ${it.getAttribute('aria-hidden')}`),
      );
    await eventually(read).toEqual(['true true', 'true true']);
    await user.press('Escape');
    await eventually(read).toEqual(['true true', 'false null']);
  });

  const at = 'left: 40px; top: 200px';
  test.each([
    ['hidden', [], `<div data-name="waiting" hidden style="position: fixed; ${at}">${logged('Popup')}</div>`],
    [
      'in a container with a low z-index',
      [],
      `<div style="position: absolute; top: 0; left: 0"><div style="position: relative; z-index: 3"><p style="position: absolute">Old</p><div data-name="waiting" hidden style="position: absolute; ${at}">${logged('Popup')}</div></div></div>`,
    ],
    [
      'in a container in the flow, beside a trapped view',
      ['trapped'],
      `<div style="position: relative; z-index: 3"><div data-name="waiting" hidden style="position: absolute; left: 40px; top: -300px">${logged('Popup')}</div></div>`,
    ],
  ] as const)('a popup that has waited %s can be used', async (_, features, html) => {
    await user.visit([...features]);
    await insert(html);
    await user.open('Dialog', 1);
    await user.evaluate(() => (engineFixture.find('waiting').hidden = false));
    await user.click('Popup');
    await user.sees('Home Dialog1');
    expect(await user.log()).toEqual(['Popup']);
  });

  test('a popup that has waited in a shadow root can be used', async () => {
    await user.visit();
    await insert('<key-ring data-name="ring"></key-ring>');
    await user.evaluate(
      (html) => void (engineFixture.find('ring').attachShadow({ mode: 'open' }).innerHTML = html),
      `<div hidden style="position: fixed; ${at}">${logged('Popup')}</div>`,
    );
    await user.open('Dialog', 1);
    await user.evaluate(() => engineFixture.find('ring').shadowRoot!.firstElementChild!.removeAttribute('hidden'));
    await user.frames();
    await user.clickAt({ x: 60, y: 210 });
    await eventually(user.log).toEqual(['Popup']);
  });

  test.each(['keydown', 'mousedown'])(
    'a popup that closes on %s without a sign takes that press alone',
    async (type) => {
      await user.visit();
      await user.open('Dialog', 1);
      await insert(
        '<div data-name="popup" style="position: fixed; right: 40px; top: 40px">Popup</div><p style="position: fixed; top: 0">Stays</p>',
      );
      await user.evaluate(
        (it) => document.addEventListener(it, () => engineFixture.find('popup').remove(), { once: true }),
        type,
      );
      await user.sees('Home Dialog1');
      const dismiss = () => (type === 'keydown' ? user.press('Escape') : user.clickAt(BACKDROP));
      await dismiss();
      await user.frames(6);
      await user.sees('Home Dialog1');
      await dismiss();
      await user.sees('Home');
    },
  );

  test('Escape clears a search field where the browser does that, and otherwise closes the dialog', async () => {
    await user.visit();
    await user.open('Dialog', 1);
    await insert('<input type="search" data-name="search">', 'Dialog1 heading');
    await user.click('search');
    await user.press('a', 'Escape');
    const read = () =>
      user.evaluate(() => (engineFixture.find('search') as HTMLInputElement | null)?.value ?? 'closed');
    await eventually(read).not.toBe('a');
    await user.frames(6);
    const isCleared = await user.evaluate(() => !!engineFixture.stack.getState().entries[1]);
    if (isCleared) await user.press('Escape');
    await user.sees('Home');
  });

  test('Escape closes a popover in a shadow root first', async () => {
    await user.visit();
    await user.open('Dialog', 1);
    await insert('<date-field data-name="date"></date-field>', 'Dialog1 heading');
    await user.evaluate(() => {
      const shadow = engineFixture.find('date').attachShadow({ mode: 'open' });
      shadow.innerHTML = '<div popover>Calendar</div>';
      shadow.querySelector('div')!.showPopover();
    });
    await user.press('Escape');
    await eventually(() =>
      user.evaluate(() => !engineFixture.find('date').shadowRoot!.querySelector(':popover-open')),
    ).toBe(true);
    await user.sees('Home Dialog1');
  });

  test('Tab wraps to a frame that comes before the buttons', async () => {
    await user.visit();
    await user.open('Dialog', 1);
    await insert('<iframe data-name="card" srcdoc="<input>" height="40"></iframe>', 'Dialog1 heading');
    await user.sees('Home Dialog1');
    await user.evaluate(() => engineFixture.find('Hud').focus());
    await user.press('Tab');
    await user.isOn('card');
  });

  test('the keyboard scrolls the first page, and a long dialog whose button it does not press', async () => {
    await user.visit();
    const home = await topOf('Home rows');
    await user.press('PageDown');
    await eventually(() => topOf('Home rows')).toBeLessThan(home - 100);
    await user.open('Terms', 1);
    await user.sees('Home Terms');
    const terms = await topOf('Terms rows');
    await user.press(' ');
    await eventually(() => topOf('Terms rows')).toBeLessThan(terms - 100);
    await user.sees('Home Terms');
  });

  test('the scroll lock holds when body has containment, beside a script that mirrors its attributes', async () => {
    await user.visit(['host']);
    await user.evaluate(() => {
      const { body, documentElement } = document;
      body.style.contain = 'style';
      body.style.containerType = 'inline-size';
      new MutationObserver(() => (documentElement.dataset.theme = 'light')).observe(body, { attributes: true });
    });
    await user.open('Dialog', 1);
    await user.sees('Home Dialog1');
    await user.perform([{ type: 'wheel', at: BACKDROP, by: 300 }]);
    await user.press('PageDown');
    await user.frames(10);
    expect(await user.evaluate(() => [scrollY, getComputedStyle(document.documentElement).overflowY])).toEqual([
      0,
      'hidden',
    ]);
  });

  test('focus goes back to an opener once it is no longer disabled, and stays in the view when that is removed', async () => {
    await user.visit(['host']);
    await user.click('Home dialog');
    await user.evaluate(() => engineFixture.find('Home dialog').setAttribute('disabled', ''));
    await user.press('Escape');
    await user.sees('Home');
    await user.evaluate(() => engineFixture.find('Home dialog').removeAttribute('disabled'));
    await user.isOn('Home dialog');
    await user.evaluate(() => engineFixture.find('Home dialog').remove());
    await user.isOn('div');
  });

  test('a page that comes or goes takes no focus from a field in the shell that the user is typing in', async () => {
    await user.visit(['shell']);
    await insert('<input data-name="search">', 'Shell');
    await user.click('search');
    await user.press('a');
    await user.open('Form', 1, { presentation: 'page' });
    await user.press('b');
    await user.evaluate(() => engineFixture.stack.pop());
    await user.press('a');
    await eventually(() => user.valueOf('search')).toBe('aba');
  });
}
