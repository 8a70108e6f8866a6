import { expect, test, vi } from 'vitest';
import { addStyle, clickAt, Filler, isInert } from '../input.tsx';
import { mountStack } from '../support.tsx';

test('a large page takes no press while another slides in over it', async () => {
  addStyle(':root { --screen-duration: 600s }');
  const onPress = vi.fn();
  const Large = () => (
    <>
      <button style={{ width: 100, height: 100 }} onPointerDown={onPress} onClick={onPress}>
        Buy
      </button>
      <Filler size={500} />
    </>
  );
  const stack = mountStack({ initial: <Large /> }, { transitions: true });
  await stack.push(<h1>Next</h1>).shown;
  await clickAt(50, 50);
  expect([isInert('Buy'), onPress.mock.calls.length]).toEqual([false, 0]);
});
