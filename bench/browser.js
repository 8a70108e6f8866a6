// Chromium, a local server for the bundles, and a tab that reads its own CPU time.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { chromiumArgs, findChromium } from '../scripts/browsers.js';

const HTML =
  '<!doctype html><link rel="stylesheet" href="/app.css"><div id="root"></div><script type="module" src="/app.js"></script>';

/** How long the code and the data of a code-split page take to arrive. */
const [CODE_MS, DATA_MS] = [100, 150];

function replyTo(url, files) {
  if (url === '/order.json') return { type: 'application/json', body: '{"level":1}', delay: DATA_MS };
  if (url.endsWith('.css')) return { type: 'text/css', body: files[url] ?? '' };
  if (url in files) return { type: 'text/javascript', body: files[url], delay: url.includes('.lazy-') && CODE_MS };
  return { type: 'text/html', body: HTML };
}

/** Pairs each `start` mark with the `stop` after it. The harness stops the clock while it checks the page. */
export function timedSpans(marks) {
  const stops = marks.filter(({ title }) => title === 'stop');
  return marks.filter(({ title }) => title === 'start').map((start, index) => [start, stops[index]]);
}

async function connect(page) {
  const cdp = await page.context().newCDPSession(page);
  const marks = [];
  cdp.on('Performance.metrics', ({ title, metrics }) => {
    marks.push({ title, ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])) });
  });
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });

  /** Calls a function of the harness. Playwright's `evaluate` would add its own script to the measured thread. */
  async function call(name, ...args) {
    const expression = `bench.${name}(...${JSON.stringify(args)})`;
    const reply = await cdp.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true });
    if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.exception.description);
    return reply.result.value;
  }

  /** Adds to what `action` returns the CPU milliseconds between the marks that the harness set meanwhile. */
  async function timed(action) {
    marks.length = 0;
    const result = await action();
    const counted = (metric) => timedSpans(marks).reduce((sum, [start, stop]) => sum + stop[metric] - start[metric], 0);
    const spent = (metric) => counted(metric) * 1000;
    return {
      ...result,
      total: spent('ThreadTime'),
      firstFrame: (marks.find(({ title }) => title === 'frame')?.ThreadTime - marks[0].ThreadTime) * 1000,
      style: spent('RecalcStyleDuration'),
      layout: spent('LayoutDuration'),
      restyles: counted('RecalcStyleCount'),
      layouts: counted('LayoutCount'),
    };
  }

  return { page, cdp, call, timed };
}

export async function launch({ a11y, timeoutSeconds }) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No Chromium was found. Install it, or set CHROME_PATH.');
  const browser = await chromium.launch({
    executablePath,
    args: [...chromiumArgs, '--disable-gpu', ...(a11y ? ['--force-renderer-accessibility'] : [])],
    ignoreDefaultArgs: ['--hide-scrollbars'],
  });

  let app;
  const server = createServer(async ({ url }, response) => {
    const { type, body, delay } = replyTo(url, app.files);
    if (delay) await sleep(delay);
    response.writeHead(200, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    version: browser.version(),
    /** Runs `action` on a fresh tab in which `bundle` is loaded with `config`. One tab at a time. */
    async withTab(bundle, config, action) {
      app = bundle;
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, hasTouch: config.touch });
      let timer;
      const failed = new Promise((_, reject) => {
        page.on('pageerror', reject);
        timer = setTimeout(() => reject(new Error(`not done in ${timeoutSeconds} s`)), timeoutSeconds * 1000);
      });
      const run = async () => {
        await page.addInitScript(`globalThis.benchConfig = ${JSON.stringify(config)}`);
        await page.goto(`http://127.0.0.1:${server.address().port}/`);
        return action(await connect(page));
      };
      try {
        return await Promise.race([failed, run()]);
      } finally {
        clearTimeout(timer);
        await page.close();
      }
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
