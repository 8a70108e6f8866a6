import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import type { Feature } from './app.tsx';
import { launchChromium } from './drivers/chromium.ts';
import type { Driver } from './drivers/driver.ts';
import { launchFirefox } from './drivers/firefox.ts';
import { launchWebKit } from './drivers/webkit.ts';
import { accessibilityRules } from './rules/accessibility.ts';
import { controlRules } from './rules/controls.ts';
import { focusRules } from './rules/focus.ts';
import { historyRules } from './rules/history.ts';
import { inputRules } from './rules/input.ts';
import { neighbourRules } from './rules/neighbours.ts';
import { panelRules } from './rules/panels.ts';
import { preloadRules } from './rules/preloading.ts';
import { scrollRules } from './rules/scroll.ts';
import { serve } from './serve.ts';
import { createUser } from './user.ts';

const ENGINES = { Chromium: launchChromium, Firefox: launchFirefox, WebKit: launchWebKit };

/** Over a large page `inert` follows the first paint, and with transitions screens overlap for a while. */
const PASSES: Record<string, Feature[]> = {
  'small pages, no transitions': [],
  'large pages, transitions': ['large', 'moving'],
};

const urlOf = serve(join(import.meta.dirname, 'app.tsx'));

describe.each(Object.entries(ENGINES))('%s', (_, launch) => {
  let driver: Driver;
  beforeAll(async () => void (driver = await launch()));
  afterAll(() => driver?.close());
  afterEach(async () => expect(await driver.evaluate(() => engineFixture.errors)).toEqual([]));

  describe.each(Object.entries(PASSES))('%s', (_, features) => {
    const user = createUser(() => driver, urlOf, features);
    for (const rules of [
      focusRules,
      inputRules,
      scrollRules,
      neighbourRules,
      panelRules,
      historyRules,
      controlRules,
      preloadRules,
      accessibilityRules,
    ])
      rules(user);
  });
});
