import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { root } from '../../../scripts/run.js';

const SETUP = `
import { createScreenStack, defineScreen, type ScreenProps } from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
const Order = defineScreen((_: ScreenProps<{ orderId: string; name: string; note?: string }>) => null);
const { push, replace, reset } = createScreenStack();
`;

/** Each mistake, and how the compiler names what it lacks. */
const MISTAKES = [
  ['push(Order)', /missing the following properties .*: "props.name", "props.orderId"$/m],
  ['replace(Order)', /missing the following properties .*: "props.name", "props.orderId"$/m],
  ['push(Confirm)', /Property '"props.title"' is missing/],
  ['push(Order, {})', /missing the following properties .*: orderId, name$/m],
  ["push(Order, { name: 'Ada' })", /Property 'orderId' is missing/],
  ["push(Order, { name: 'Ada' }, { presentation: 'sheet' })", /Property 'orderId' is missing/],
  ['push(<Order name="Ada" />)', /Property 'orderId' is missing/],
  ['reset([Order])', /missing the following properties .*: orderId, name$/m],
] as const;

let errors: string[];

beforeAll(() => {
  // Inside the checkout, so that the files find its packages.
  mkdirSync(join(root, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(root, '.cache', 'type-errors-'));
  MISTAKES.forEach(([call], index) => writeFileSync(join(folder, `${index}.tsx`), SETUP + call));
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ extends: '../../tsconfig.json', include: ['.'] }));
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  const { stdout } = spawnSync(process.execPath, [tsc, '--pretty', 'false'], { cwd: folder, encoding: 'utf8' });
  // An error's further lines are indented.
  errors = stdout.split(/\n(?=\S)/);
  rmSync(folder, { recursive: true });
});

test.each(MISTAKES.map(([call, naming], index) => ({ call, naming, index })))(
  'the compile error for $call names the props that are missing',
  ({ naming, index }) => {
    expect(errors.filter((error) => error.startsWith(`${index}.tsx`))).toEqual([expect.stringMatching(naming)]);
  },
);
