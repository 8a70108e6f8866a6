import { afterAll, beforeAll, expect, test } from 'vitest';
import { createApp, type App } from './app.ts';

/** What a user would write. It runs unchanged under each runner, with no set-up file. */
const SUITE = `
import { fireEvent, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { defineScreen, useLeaveGuard, useScreenKeys, useScreens } from 'react-screen-stack';
import { Confirm, Prompt } from 'react-screen-stack/dialogs';
import { renderScreen } from 'react-screen-stack/testing';

const Editor = defineScreen(
  function Editor({ screen }) {
    const { push } = useScreens();
    useLeaveGuard(() => push(Confirm, { title: 'Discard?' }));
    useScreenKeys({ s: () => screen.close('saved') });
    return <h2>Editing {screen.data}</h2>;
  },
  { presentation: 'sheet', enter: async ({ id }) => 'note ' + id },
);

test('a click answers', async () => {
  const { result, names } = renderScreen(Confirm, { title: 'Sure?' });
  fireEvent.click(screen.getByRole('button', { name: 'OK' }));
  expect(names()).toEqual([]);
  expect(await result).toBe(true);
});

test('typing reaches the focused field', async () => {
  const { result } = renderScreen(Prompt, { title: 'Name', action: async () => {} });
  await userEvent.keyboard('Ada{Enter}');
  expect(await result).toBe('Ada');
});

test('a screen loads, guards against Escape and takes a shortcut', async () => {
  const { result, names } = renderScreen(Editor, { id: 7 });
  await screen.findByRole('dialog', { name: 'Editing note 7' });
  await userEvent.keyboard('{Escape}');
  expect(names()).toEqual(['Editor', 'Confirm']);
  await userEvent.click(screen.getByText('Cancel'));
  await userEvent.keyboard('s');
  expect(await result).toBe('saved');
});
`;

const BABEL_CONFIG = `module.exports = {
  presets: [
    ['@babel/preset-env', { targets: { node: 'current' } }],
    ['@babel/preset-react', { runtime: 'automatic' }],
  ],
};`;

/** React's warnings and jsdom's missing features both show as console output. */
const NOISE = /console\.(error|warn)|stderr \||not implemented/i;

let app: App;

beforeAll(async () => {
  app = await createApp([
    '@babel/preset-env',
    '@babel/preset-react',
    '@testing-library/react',
    '@testing-library/user-event',
    'jest',
    'jest-environment-jsdom',
    'jsdom',
    'vitest',
  ]);
  app.write({ 'screens.test.jsx': SUITE, 'babel.config.cjs': BABEL_CONFIG });
});
afterAll(() => app?.remove());

const jest = ['node_modules/jest/bin/jest.js', '--no-watchman', '--cacheDirectory=node_modules/.cache/jest'];

test('renderScreen works under Vitest with jsdom', async () => {
  app.write({ 'package.json': '{ "type": "module" }' });
  const output = await app.node('node_modules/vitest/vitest.mjs', 'run', '--environment=jsdom', '--globals');
  expect(output).toMatch(/Tests +3 passed \(3\)/);
  expect(output).not.toMatch(NOISE);
});

test('renderScreen works under Jest, once Babel may transform the package', async () => {
  const config = { testEnvironment: 'jsdom', transformIgnorePatterns: ['/node_modules/(?!.*react-screen-stack/)'] };
  app.write({ 'package.json': JSON.stringify({ jest: config }) });
  const output = await app.node(...jest);
  expect(output).toMatch(/Tests: +3 passed, 3 total/);
  expect(output).not.toMatch(NOISE);
});

test('renderScreen works under Jest with native ES modules', async () => {
  const config = { testEnvironment: 'jsdom', extensionsToTreatAsEsm: ['.jsx'] };
  app.write({ 'package.json': JSON.stringify({ type: 'module', jest: config }) });
  const output = await app.node('--experimental-vm-modules', ...jest);
  expect(output).toMatch(/Tests: +3 passed, 3 total/);
  expect(output).not.toMatch(NOISE);
});
