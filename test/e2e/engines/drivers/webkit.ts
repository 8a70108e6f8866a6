import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { findOnPath } from '../../../../scripts/browsers.js';
import { startAccessibilityBus } from './at-spi.ts';
import { callOf, required, VIEWPORT, type Driver, type Input, type Key } from './driver.ts';

const KEYS: Partial<Record<Key, string>> = {
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Escape: '\uE00C',
  ' ': '\uE00D',
  PageDown: '\uE00F',
  ArrowLeft: '\uE012',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

type Tick = [device: string, action: object];

function toTicks(input: Input): Tick[] {
  if ('key' in input) return [['key', { type: input.type, value: KEYS[input.key] ?? input.key }]];
  if (input.type === 'pointerMove') return [['pointer', { type: input.type, ...input.to, duration: 0 }]];
  // A new wheel each time, because WebKit takes off what the same one scrolled before.
  if (input.type === 'wheel')
    return [[`wheel ${crypto.randomUUID()}`, { type: 'scroll', ...input.at, deltaX: 0, deltaY: input.by }]];
  if (input.type !== 'click') return [['pointer', { type: input.type, button: 0 }]];
  const presses = Array.from({ length: input.count }, (): Input[] => [{ type: 'pointerDown' }, { type: 'pointerUp' }]);
  return [{ type: 'pointerMove', to: input.at } as const, ...presses.flat()].flatMap(toTicks);
}

/** Each device lists what it does at every tick. */
function toActions(inputs: Input[]): object[] {
  const ticks = inputs.flatMap(toTicks);
  return [...new Set(ticks.map(([device]) => device))].map((id) => ({
    id,
    type: id.split(' ')[0],
    actions: ticks.map(([device, action]) => (device === id ? action : { type: 'pause' })),
  }));
}

/** WebKitGTK on a virtual display, through W3C WebDriver. */
export async function launchWebKit(): Promise<Driver> {
  const program = required(findOnPath('WebKitWebDriver'), 'WebKitWebDriver', 'webkit2gtk-driver');
  const xvfb = required(findOnPath('xvfb-run'), 'xvfb-run', 'xvfb xauth');
  const port = await freePort();
  // Scroll lock can only be tested against scrollbars that take up room.
  const config = mkdtempSync(join(tmpdir(), 'screen-stack-gtk-'));
  mkdirSync(join(config, 'gtk-3.0'));
  writeFileSync(join(config, 'gtk-3.0/settings.ini'), '[Settings]\ngtk-overlay-scrolling=false\n');
  const bus = await startAccessibilityBus(config);
  const child = spawn(xvfb, ['--auto-servernum', program, '--host=127.0.0.1', `--port=${port}`], {
    // A process group of its own, so that the display and the browser end with it.
    detached: true,
    stdio: 'ignore',
    env: {
      ...process.env,
      XDG_CONFIG_HOME: config,
      AT_SPI_BUS_ADDRESS: bus.address,
      // With compositing, a new page drops its first turn of the wheel.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  function stop(): void {
    if (child.exitCode === null) process.kill(-child.pid!);
    bus.stop();
    rmSync(config, { recursive: true, force: true });
  }
  let base = `http://127.0.0.1:${port}`;

  async function send<Value>(path: string, body?: object, method = body ? 'POST' : 'GET'): Promise<Value> {
    const response = await fetch(base + path, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = (await response.json()) as { value: Value };
    if (!response.ok) throw new Error(`WebKit refused ${method} ${path}: ${JSON.stringify(value)}`);
    return value;
  }

  try {
    await vi.waitFor(() => send('/status'), { timeout: 60_000, interval: 100 });
    base += `/session/${(await send<{ sessionId: string }>('/session', { capabilities: {} })).sessionId}`;
    await send('/window/rect', VIEWPORT);
  } catch (error) {
    stop();
    throw error;
  }

  return {
    // It ignores a second press of a key that is down, and reports every release as the left button's.
    lacks: ['key repeat', 'the middle button'],
    goto: (url) => send('/url', { url }),
    evaluate: (run, ...args) => send('/execute/sync', { script: `return ${callOf(run, args)}`, args: [] }),
    perform: (inputs) => send('/actions', { actions: toActions(inputs) }),
    navigate: (button) => send(`/${button}`, {}),
    accessibleNames: bus.names,
    close: () => send<void>('', undefined, 'DELETE').finally(stop),
  };
}
