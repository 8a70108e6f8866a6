import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { findOnPath } from '../../../../scripts/browsers.js';
import { required, type Role } from './driver.ts';

const ROLE_NUMBERS: Record<Role, number> = { dialog: 16, button: 43, textbox: 79, heading: 83 };
const [MATCH_ALL, MATCH_ANY, IN_TREE_ORDER] = [1, 2, '1'];
const ROOTS = '/org/a11y/webkit/accessible';

/** A private bus on which WebKit publishes its accessibility tree, as it does for a screen reader. */
export interface AccessibilityBus {
  address: string;
  names(role: Role): Promise<string[]>;
  stop(): void;
}

/** WebDriver's computed role would not do: WebKit gives one to hidden and inert elements too. */
export async function startAccessibilityBus(folder: string): Promise<AccessibilityBus> {
  const gdbus = required(findOnPath('gdbus'), 'gdbus', 'libglib2.0-bin');
  const program = required(findOnPath('dbus-daemon'), 'dbus-daemon', 'dbus-daemon');
  const address = `unix:path=${folder}/bus`;
  const daemon = spawn(program, ['--session', '--nofork', '--print-address', `--address=${address}`], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  await once(daemon.stdout, 'data', { signal: AbortSignal.timeout(60_000) });

  /** Runs gdbus, and picks the parts of its answer that `pattern` matches. */
  async function ask(pattern: RegExp, command: string, name: string, path: string, ...args: string[]) {
    const { stdout } = await promisify(execFile)(gdbus, [command, '-a', address, '-d', name, '-o', path, ...args]);
    return stdout.match(pattern) ?? [];
  }

  return {
    address,
    async names(role) {
      const bus = 'org.freedesktop.DBus';
      const [web = ''] = await ask(/[\w.]+WebProcess-[\w-]+/g, 'call', bus, '/', '-m', `${bus}.ListNames`);
      const objects = (path: string, method: string, ...args: string[]) =>
        ask(/\/org\/a11y\/[\w/]+/g, 'call', web, path, '-m', `org.a11y.atspi.${method}`, ...args);
      const [root] = await ask(/(?<=node )\w+/g, 'introspect', web, ROOTS);
      const [page = ''] = await objects(`${ROOTS}/${root}`, 'Accessible.GetChildren');

      const number = ROLE_NUMBERS[role];
      const roleBits = [0, 1, 2, 3].map((word) => (word === number >> 5 ? 1 << (number % 32) : 0));
      // States, attributes, roles and interfaces, each with how to match them.
      const rule = `([0, 0], ${MATCH_ALL}, {}, ${MATCH_ALL}, [${roleBits.join()}], ${MATCH_ANY}, [], ${MATCH_ALL}, false)`;
      const found = await objects(page, 'Collection.GetMatches', rule, IN_TREE_ORDER, '0', 'true');
      const getName = ['-m', `${bus}.Properties.Get`, 'org.a11y.atspi.Accessible', 'Name'];
      return (await Promise.all(found.map((path) => ask(/(?<=<').*(?='>)/g, 'call', web, path, ...getName)))).flat();
    },
    stop: () => void daemon.kill(),
  };
}
