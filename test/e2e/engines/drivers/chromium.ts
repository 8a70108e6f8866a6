import { chromium } from 'playwright';
import { chromiumArgs, findChromium } from '../../../../scripts/browsers.js';
import { callOf, PAGE_METHODS, required, VIEWPORT, type Driver } from './driver.ts';

/** Chromium through Playwright. */
export async function launchChromium(): Promise<Driver> {
  const browser = await chromium.launch({
    executablePath: required(findChromium(), 'Chromium', 'chromium'),
    args: chromiumArgs,
    // Scroll lock can only be tested against scrollbars that take up room.
    ignoreDefaultArgs: ['--hide-scrollbars'],
  });
  const page = await browser.newPage({ viewport: VIEWPORT });
  const session = await page.context().newCDPSession(page);
  const { keyboard, mouse } = page;
  return {
    goto: (url) => page.goto(url),
    evaluate: (run, ...args) => page.evaluate<never>(callOf(run, args)),
    async perform(inputs) {
      for (const input of inputs) {
        if ('key' in input) await keyboard[input.type === 'keyDown' ? 'down' : 'up'](input.key);
        else if (input.type === 'pointerMove') await mouse.move(input.to.x, input.to.y);
        else if (input.type === 'click') await mouse.click(input.at.x, input.at.y, { clickCount: input.count });
        else if (input.type === 'wheel') await mouse.move(input.at.x, input.at.y).then(() => mouse.wheel(0, input.by));
        else await mouse[input.type === 'pointerDown' ? 'down' : 'up']({ button: input.button });
      }
    },
    navigate: (button) => page[PAGE_METHODS[button]](),
    async accessibleNames(role) {
      const { nodes } = await session.send('Accessibility.getFullAXTree');
      return nodes.filter((node) => !node.ignored && node.role?.value === role).map((node) => String(node.name?.value));
    },
    close: () => browser.close(),
  };
}
