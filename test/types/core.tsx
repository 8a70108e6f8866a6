import { memo } from 'react';
import {
  defineGenericScreen,
  defineScreen,
  useCurrentScreen,
  useScreenResult,
  useScreens,
  useStackState,
  type EnterTools,
  type ScreenProps,
} from 'react-screen-stack';
import { createScreen, createScreenStack } from 'react-screen-stack/core';
import { expectTypeOf } from 'vitest';

const Pick = defineScreen(
  function Pick({ colors, screen }: ScreenProps<{ colors: string[]; hint?: string }, string>) {
    screen.close('red');
    // @ts-expect-error the result is a string
    screen.close(1);
    return <button onClick={screen.close}>{colors}</button>;
  },
  { label: ({ colors }) => colors.join() },
);
const Bare = defineScreen(() => null);
const Untyped = defineScreen(({ screen }) => <button onClick={screen.close}>Close</button>);
const Memo = defineScreen(memo((_props: ScreenProps<{ size: number }, boolean>) => null));
const Either = defineScreen((_props: ScreenProps<{ kind: 'new' } | { kind: 'edit'; id: number }, number>) => null);

const Order = ({ screen }: ScreenProps<{ id: number }, void, { total: number }>) => <p>{screen.data.total}</p>;
defineScreen(Order, {
  enter: async ({ id }, { context }: EnterTools<{ rate: number }>) => ({ total: id * context.rate }),
  exit: (data) => expectTypeOf(data).toEqualTypeOf<{ total: number }>(),
});
// @ts-expect-error enter makes the wrong data
defineScreen(Order, { enter: () => 'text' });
// @ts-expect-error nothing makes the data
defineScreen(Order, {});

export function Usage() {
  const { push, pop, replace, reset, popTo } = useScreens();
  async function open() {
    expectTypeOf(await push(Pick, { colors: [] })).toEqualTypeOf<string | undefined>();
    expectTypeOf(await replace(Memo, { size: 1 })).toEqualTypeOf<boolean | undefined>();
    expectTypeOf(await push(<Pick colors={[]} />, { presentation: 'sheet' })).toBeUnknown();
    push(Pick, { colors: [] }, { onResult: (result) => expectTypeOf(result).toEqualTypeOf<string | undefined>() });
    push(Bare);
    push(Untyped, {}, { key: 'once' });
    push(Either, { kind: 'edit', id: 1 });
    reset([<Bare key="bare" />, 'an id', Bare]);
    popTo(Pick);
    // @ts-expect-error the props are missing
    push(Pick);
    // @ts-expect-error a prop is missing
    push(Pick, {});
    // @ts-expect-error a prop is wrong
    push(Pick, { colors: 1 });
    // @ts-expect-error a prop is unknown
    push(Pick, { colors: [], colour: 'red' });
    // @ts-expect-error it takes no props
    push(Bare, { extra: true });
    // @ts-expect-error this kind needs an id
    push(Either, { kind: 'edit' });
    // @ts-expect-error a plain component is no screen
    push(Order);
    // @ts-expect-error a screen that needs props must be listed as JSX
    reset([Pick]);
    // @ts-expect-error the result is a string
    push(Pick, { colors: [] }).close(1);
    // @ts-expect-error a prop is wrong
    push(Pick, { colors: [] }).update({ hint: 1 });
    // @ts-expect-error a prop is missing
    push(<Pick />);
  }
  const wizard = useCurrentScreen(Pick);
  wizard.close('red');
  // @ts-expect-error the result is a string
  wizard.close(1);
  useScreenResult(Pick, (result) => expectTypeOf(result).toEqualTypeOf<string | undefined>());
  expectTypeOf(useStackState(({ top }) => top?.name)).toEqualTypeOf<string | undefined>();
  return (
    <button onClick={pop} onDoubleClick={open}>
      Back
    </button>
  );
}

const Level = createScreen<{ number: number }, 'won' | 'lost'>({ name: 'Level' });
expectTypeOf(await createScreenStack().push(Level, { number: 1 })).toEqualTypeOf<'won' | 'lost' | undefined>();

interface PickerProps<Item> {
  items: readonly Item[];
  labelOf: (item: Item) => string;
}
const pickerOf = defineGenericScreen(
  <Item,>({ items, screen }: ScreenProps<PickerProps<Item>, Item>) => (
    <button onClick={() => screen.close(items[0])}>First</button>
  ),
  { label: ({ items }) => `One of ${items.length}` },
);
const { push } = createScreenStack();
const day = await push(pickerOf<Date>(), { items: [], labelOf: (date) => date.toDateString() });
expectTypeOf(day).toEqualTypeOf<Date | undefined>();
// @ts-expect-error the items are of another type
push(pickerOf<Date>(), { items: ['Monday'], labelOf: String });
export const choose = <Item,>(items: Item[]): Promise<Item | undefined> =>
  push(pickerOf<Item>(), { items, labelOf: String });
