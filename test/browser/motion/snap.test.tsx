import { useLayoutEffect } from 'react';
import { useCurrentScreen, type CallOptions } from 'react-screen-stack';
import { gestures } from 'react-screen-stack/gestures';
import { expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { button, get } from '../input.tsx';
import { layers, mountStack } from '../support.tsx';
import { atRest, box, drag, panel } from './support.tsx';

function Places({ start }: { start?: number }) {
  const { snapTo } = useCurrentScreen();
  useLayoutEffect(() => (start ? snapTo(start) : undefined), [snapTo, start]);
  return <button onClick={() => snapTo(1)}>Expand</button>;
}

const peeking: CallOptions = { presentation: 'sheet', modal: false, snapPoints: [0.25, 0.5, 1], dismissOn: [] };
const share = () => box(panel('Places')).height / innerHeight;

async function openOverMap(start?: number) {
  const [onSnap, onPin] = [vi.fn(), vi.fn()];
  const map = (
    <div style={{ height: 3000 }}>
      <button onClick={onPin}>Pin</button>
    </div>
  );
  const stack = mountStack({ plugins: [gestures()] }, { children: map, transitions: true });
  const opened = stack.push(<Places start={start} />, { ...peeking, onSnap });
  await opened.shown;
  await atRest();
  return { stack, opened, onSnap, onPin };
}

test('snapTo moves a sheet from inside or outside, and onSnap hears each change once', async () => {
  const { opened, onSnap } = await openOverMap();
  await button('Expand').click();
  await expect.poll(share).toBe(1);
  opened.snapTo(0.5);
  opened.snapTo(0.5);
  await expect.poll(share).toBe(0.5);
  expect([onSnap.mock.calls, get('Sheet size').ariaValueNow]).toEqual([[[1], [0.5]], '50']);
});

test('onSnap hears a drag and the keyboard', async () => {
  const { onSnap } = await openOverMap();
  await drag([500, 700], 0, -200);
  get('Sheet size').focus();
  await userEvent.keyboard('{End}');
  expect(onSnap.mock.calls).toEqual([[0.5], [1]]);
});

test('a snapTo as the screen mounts decides where it opens', async () => {
  const { onSnap } = await openOverMap(0.5);
  expect([share(), onSnap.mock.calls]).toEqual([0.5, [[0.5]]]);
});

test('the map beneath a peeking sheet takes presses and scrolls by touch, and the sheet cannot be dragged away', async () => {
  const { onPin } = await openOverMap();
  await button('Pin').click();
  await drag([500, 400], 0, -200);
  await expect.poll(() => scrollY).toBeGreaterThan(100);
  await drag([500, 650], 0, 110);
  await atRest();
  expect([onPin.mock.calls.length, layers(), share()]).toEqual([1, ['Places:top'], 0.25]);
});

test('a sheet can be dragged while a later panel is open', async () => {
  const { stack } = await openOverMap();
  await stack.push(<p>Note</p>, { presentation: 'sheet', side: 'top', modal: false }).shown;
  await drag([500, 700], 0, -200);
  await expect.poll(share).toBe(0.5);
});

test('snapTo names its misuse', async () => {
  const opened = mountStack().push(<Places />, peeking);
  await opened.shown;
  expect(() => opened.snapTo(0.3)).toThrow('Places cannot snap to 0.3. Pass one of its snapPoints.');
  expect(() => opened.snapTo(0.5)).toThrow(/Add gestures\(\)/);
});
