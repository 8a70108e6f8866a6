import { launch } from 'puppeteer-core';
import { findOnPath } from '../../../../scripts/browsers.js';
import { callOf, PAGE_METHODS, required, VIEWPORT, type Driver, type Role } from './driver.ts';

const TAGS: Record<Role, string> = { button: 'button', heading: 'h1,h2', dialog: 'dialog', textbox: 'input' };

/** Firefox through Puppeteer, which speaks WebDriver BiDi to it. */
export async function launchFirefox(): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: required(findOnPath('firefox-esr', 'firefox'), 'Firefox', 'firefox-esr'),
    defaultViewport: VIEWPORT,
    timeout: 120_000,
    // Scroll lock can only be tested against scrollbars that take up room.
    extraPrefsFirefox: { 'widget.gtk.overlay-scrollbars.enabled': false, 'ui.useOverlayScrollbars': 0 },
  });
  const page = await browser.newPage();
  const { keyboard, mouse } = page;
  return {
    goto: (url) => page.goto(url),
    evaluate: (run, ...args) => page.evaluate(callOf(run, args)) as Promise<never>,
    async perform(inputs) {
      for (const input of inputs) {
        if ('key' in input) await keyboard[input.type === 'keyDown' ? 'down' : 'up'](input.key);
        else if (input.type === 'pointerMove') await mouse.move(input.to.x, input.to.y);
        else if (input.type === 'click') await mouse.click(input.at.x, input.at.y, { count: input.count });
        else if (input.type === 'wheel')
          await mouse.move(input.at.x, input.at.y).then(() => mouse.wheel({ deltaY: input.by }));
        else await mouse[input.type === 'pointerDown' ? 'down' : 'up']({ button: input.button });
      }
    },
    navigate: (button) => page[PAGE_METHODS[button]](),
    // The protocol finds elements by computed role and name, but does not tell a name. So each likely one is asked for.
    async accessibleNames(role) {
      const names: string[] = [];
      // Firefox forces two frames for each element that is out of its tree, so a search of a covered page takes minutes.
      for (const element of await page.$$(`${TAGS[role]},[role=${role}]`)) {
        if (!(await element.$(`aria/[role="${role}"]`))) continue;
        const name = await element.evaluate((it) => it.ariaLabel ?? (it.querySelector('h1,h2') ?? it).textContent);
        names.push((await element.$(`aria/${name}[role="${role}"]`)) ? name : `not named "${name}"`);
      }
      return names;
    },
    close: () => browser.close(),
  };
}
