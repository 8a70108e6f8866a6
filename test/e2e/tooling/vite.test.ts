import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'esbuild';
import { chromium } from 'playwright';
import { build as buildApp, createServer, preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { chromiumArgs, findChromium } from '../../../scripts/browsers.js';
import { createApp, type App } from './app.ts';

const MAIN = `
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ScreenStackProvider, ScreenStackView } from 'react-screen-stack';
import 'react-screen-stack/styles.css';
import { Home } from './home.jsx';

createRoot(document.getElementById('root')).render(
  <StrictMode><ScreenStackProvider initial={<Home />}><ScreenStackView /></ScreenStackProvider></StrictMode>,
);`;

const HOME = `
import { useState } from 'react';
import { useScreenResult, useScreens } from 'react-screen-stack';
import { Editor } from './screens.jsx';

export function Home() {
  const { push } = useScreens();
  const [awaited, setAwaited] = useState();
  const [heard, setHeard] = useState();
  useScreenResult(Editor, setHeard);
  return <button onClick={async () => setAwaited(await push(Editor))}>Edit: {awaited}, {heard}</button>;
}`;

/** One screen is written inside `defineScreen` and one beside it, since Fast Refresh finds them in different ways. */
const screens = (version: string) => `
import { useState } from 'react';
import { defineScreen, useScreens } from 'react-screen-stack';

export const Editor = defineScreen(function Editor({ screen }) {
  const { push } = useScreens();
  const [count, setCount] = useState(0);
  return (
    <>
      <h1>Editor ${version}</h1>
      <button onClick={() => setCount(count + 1)}>Count {count}</button>
      <button onClick={() => push(Note)}>Add a note</button>
      <button onClick={() => screen.close(count)}>Save</button>
    </>
  );
});

function NoteDialog() {
  const { popTo } = useScreens();
  return <><h2>Note ${version}</h2><input /><button onClick={() => popTo(Editor)}>Done</button></>;
}
export const Note = defineScreen(NoteDialog, { presentation: 'dialog' });`;

const TABS_MAIN = `
import { createRoot } from 'react-dom/client';
import { ScreenStackProvider, ScreenStackView } from 'react-screen-stack';
import { browserHistory } from 'react-screen-stack/history';
import { defineTabs } from 'react-screen-stack/tabs';
import 'react-screen-stack/styles.css';
import { Order, Report, Reports } from './routes.jsx';

const Main = defineTabs({ orders: { screens: [Order] }, reports: { screens: [Reports, Report] } }, { name: 'Main' });
createRoot(document.getElementById('root')).render(
  <ScreenStackProvider initial={<Main />} plugins={[browserHistory({ screens: [Main] })]}>
    <ScreenStackView />
  </ScreenStackProvider>,
);`;

const ROUTES = `
import { defineScreen, lazyScreen } from 'react-screen-stack';

export const Order = lazyScreen(() => import('./order.jsx'), { name: 'Order', path: '/' });
export const Reports = defineScreen(() => <p>All of them</p>, { name: 'Reports', path: '/' });
export const Report = lazyScreen(() => import('./report.jsx'), { name: 'Report', path: '/weekly' });`;

const REPORT = 'export default function Report() { return <h1>Report</h1>; }';

const order = (version: string) => `
import { ScreenLink } from 'react-screen-stack/history';
import { Report } from './routes.jsx';

export default function Order() {
  return <><h1>Order ${version}</h1><input /><ScreenLink to={Report}>See the report</ScreenLink></>;
}`;

const FAILING_CONFIRM = `
import { createRoot } from 'react-dom/client';
import { ScreenStackProvider, ScreenStackView } from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import 'react-screen-stack/styles.css';

createRoot(document.getElementById('root')).render(
  <ScreenStackProvider initial={<Confirm title="Sure?" action={() => Promise.reject('Offline')} />}>
    <ScreenStackView>A page that sets no color scheme</ScreenStackView>
  </ScreenStackProvider>,
);`;

let app: App;

beforeAll(async () => {
  app = await createApp([]);
  app.write({
    'package.json': '{ "type": "module" }',
    'index.html': '<div id="root"></div><script type="module" src="/main.jsx"></script>',
  });
});
afterAll(() => app?.remove());

async function openPage() {
  const browser = await chromium.launch({ executablePath: findChromium(), args: chromiumArgs });
  onTestFinished(() => browser.close());
  return browser.newPage();
}

async function startDevServer() {
  const server = await createServer({
    root: app.folder,
    configFile: false,
    logLevel: 'warn',
    plugins: [react()],
    server: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  await server.listen();
  return server;
}

test('editing open screens updates them in place, and keeps the stack, state, focus and answers', async () => {
  app.write({
    'main.jsx': MAIN,
    'home.jsx': HOME,
    'screens.jsx': screens('one'),
  });
  const server = await startDevServer();
  const page = await openPage();
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  const layers = () =>
    page.locator('[data-screen]').evaluateAll((all) => all.map(({ dataset }) => `${dataset.screen}:${dataset.state}`));
  const patiently = { timeout: 10_000 };

  await page.goto(server.resolvedUrls!.local[0]!);
  await page.getByText('Edit:').click();
  await page.getByText('Count 0').click();
  await page.getByText('Add a note').click();
  await page.getByRole('textbox').fill('half');

  app.write({ 'screens.jsx': screens('two') });
  await page.getByText('Note two').waitFor();
  await page.getByText('Editor two').waitFor();
  await expect.poll(layers, patiently).toEqual(['Home:hidden', 'Editor:covered', 'NoteDialog:top']);
  await page.keyboard.type(' typed');
  expect(await page.getByRole('textbox').inputValue()).toBe('half typed');

  // The edit made a new `Editor`, which must still name the one that is open.
  await page.getByText('Done').click();
  await expect.poll(layers, patiently).toEqual(['Home:hidden', 'Editor:top']);
  await page.getByText('Save').click();
  await expect.poll(() => page.getByText('Edit:').textContent(), patiently).toBe('Edit: 1, 1');
  expect(errors).toEqual([]);
});

test('editing a code-split page keeps its state, and its links to screens that the edit has defined anew', async () => {
  app.write({ 'main.jsx': TABS_MAIN, 'routes.jsx': ROUTES, 'order.jsx': order('one'), 'report.jsx': REPORT });
  const server = await startDevServer();
  const page = await openPage();
  await page.goto(`${server.resolvedUrls!.local[0]}orders`);
  await page.getByRole('textbox').fill('half');
  const errors: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

  app.write({ 'order.jsx': order('two'), 'routes.jsx': `${ROUTES} // Edited.` });
  await page.getByText('Order two').waitFor();
  expect(await page.getByRole('textbox').inputValue()).toBe('half');
  await page.getByText('See the report').click();
  await page.getByRole('heading', { name: 'Report' }).waitFor();
  await page.waitForURL('**/reports/weekly');
  expect(errors).toEqual([]);
});

test('a production build, whose CSS is rewritten for older browsers, keeps a dialog’s colors', async () => {
  app.write({ 'main.jsx': FAILING_CONFIRM });
  const config = { root: app.folder, configFile: false, logLevel: 'error' } as const;
  await buildApp({ ...config, plugins: [react()] });
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  const page = await openPage();
  await page.goto(server.resolvedUrls!.local[0]!);
  await page.getByRole('button', { name: 'OK' }).click();
  const styleOf = (selector: string, property: 'color' | 'backgroundColor') =>
    page.locator(selector).evaluate((element, name) => getComputedStyle(element)[name], property);
  expect(await styleOf('[role=alert]', 'color')).not.toBe(await styleOf('h2', 'color'));
  expect(await styleOf('[data-screen-panel]', 'backgroundColor')).not.toBe('rgba(0, 0, 0, 0)');
});

/** With no tree shaking, as in a dev server. */
async function filesLoadedBy(entry: string): Promise<string> {
  const { metafile } = await build({
    stdin: { contents: `export * from '${entry}';`, resolveDir: app.folder },
    bundle: true,
    write: false,
    metafile: true,
  });
  return Object.keys(metafile.inputs).join('\n');
}

test('the Storybook decorator loads in an app that has no Testing Library', async () => {
  const files = await filesLoadedBy('react-screen-stack/storybook');
  expect(files).toContain('with-screen-stack');
  expect(files).not.toContain('testing-library');
});

test('the main entry and the stylesheet hold nothing of the inspector, nor the dialogs’ code', async () => {
  const files = await filesLoadedBy('react-screen-stack');
  expect(files).toContain('dist/view/');
  expect(files).not.toMatch(/dist\/(devtools|dialogs)\//);
  expect(readFileSync(join(app.folder, 'node_modules/react-screen-stack/dist/view/styles.css'), 'utf8')).not.toContain(
    'rssi',
  );
});
