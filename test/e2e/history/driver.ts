import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { build } from 'esbuild';
import { chromium, type Browser, type Page } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { chromiumArgs, findChromium } from '../../../scripts/browsers.js';

/** Retries for long enough that a busy machine does not fail it. */
export function eventually<Value>(read: () => Value | Promise<Value>) {
  return expect.poll(read, { timeout: 20_000, interval: 20 });
}

/** Starts Chromium for this file's tests. Returns a function that opens a tab, in which any error fails the test. */
export function launchChromium({ limitsWrites = false } = {}): () => Promise<Page> {
  let browser: Browser;
  beforeAll(async () => {
    const ignoreDefaultArgs = limitsWrites ? ['--disable-ipc-flooding-protection'] : [];
    browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs, ignoreDefaultArgs });
  });
  afterAll(() => browser?.close());
  return async () => {
    const context = await browser.newContext();
    const page = await context.newPage();
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on('console', (message) => {
      const isOurs = !/^(Failed to load resource|Throttling navigation)/.test(message.text());
      if (isOurs && /error|warning/.test(message.type())) errors.push(message.text());
    });
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    return page;
  };
}

/** A tab with one of this folder's apps in it. */
export interface Tab {
  page: Page;
  /** The browser's own Back and Forward, which no script can intercept. */
  traverse(delta: number): Promise<void>;
  /** Waits until the screens, the URL and the history position are these. */
  shows(screens: string, url: string, position?: number): Promise<void>;
}

/** Bundles an app of this folder and serves it at every path. Returns a function that opens one of its scenarios. */
export function serveApp(file: string, options?: Parameters<typeof launchChromium>[0]) {
  const openPage = launchChromium(options);
  const files = new Map<string, string>();
  const html = '<!doctype html><title>Untitled</title><link rel=stylesheet href=/app.css><div id=root></div>';
  const server = createServer(({ url = '' }, response) => {
    response.setHeader(
      'content-type',
      url === '/app.css' ? 'text/css' : files.has(url) ? 'text/javascript' : 'text/html',
    );
    response.end(files.get(url) ?? `${html}<script src=/app.js></script>`);
  });
  beforeAll(async () => {
    const { outputFiles } = await build({
      entryPoints: { app: join(import.meta.dirname, file) },
      outdir: 'out',
      bundle: true,
      write: false,
      minifyWhitespace: true,
      logLevel: 'error',
      define: { 'process.env.NODE_ENV': '"development"' },
    });
    for (const { path, text } of outputFiles) files.set(path.endsWith('.css') ? '/app.css' : '/app.js', text);
    await once(server.listen(0, '127.0.0.1'), 'listening');
  });
  afterAll(() => void server.close());

  return async function open(scenario: string, url = '/', { hasNavigationApi = true } = {}): Promise<Tab> {
    const page = await openPage();
    await page.context().addInitScript(
      (settings) => {
        const { navigation } = window;
        globalThis.scenario = settings.scenario;
        globalThis.entryIndex = () => navigation.currentEntry!.index;
        globalThis.nextEntry = () =>
          new Promise((resolve) =>
            navigation.addEventListener('currententrychange', () => setTimeout(resolve), { once: true }),
          );
        if (!settings.hasNavigationApi) Object.assign(window, { navigation: undefined });
      },
      { scenario, hasNavigationApi },
    );
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}${url}`);
    await page.waitForFunction(() => 'stack' in window);
    const read = () =>
      page
        .evaluate(() => [names(), location.href.slice(location.origin.length), entryIndex()])
        .catch((error: Error) => [error.message]);
    return {
      page,
      traverse: (delta) =>
        page.evaluate((by) => {
          History.prototype.go.call(history, by);
          return nextEntry();
        }, delta),
      shows: (screens, path, position) => eventually(read).toEqual([screens, path, position ?? expect.anything()]),
    };
  };
}

declare global {
  var entryIndex: () => number;
  var nextEntry: () => Promise<void>;
}
