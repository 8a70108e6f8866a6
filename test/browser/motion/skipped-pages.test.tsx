import { defineScreen } from 'react-screen-stack';
import { expect, test } from 'vitest';
import { layers, mountStack } from '../support.tsx';
import { atRest } from './support.tsx';

const named = (name: string) => defineScreen(() => <h1>{name}</h1>, { name });

test('of the pages that one pop removes, only the one that showed animates out', async () => {
  const stack = mountStack({ initial: named('Home') }, { transitions: true });
  for (const name of ['Middle', 'Last']) await stack.push(named(name)).shown;
  await atRest();
  await stack.pop(undefined, { count: 2 });
  expect(layers()).toEqual(['Home:top', 'Last:leaving']);
});
