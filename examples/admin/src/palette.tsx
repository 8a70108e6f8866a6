import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useNavigate } from 'react-router';
import { defineScreen, useScreenKeys, useScreens, type ScreenProps } from 'react-screen-stack';
import { ordersQuery } from './data/api.ts';
import { useNewOrder } from './orders/new-order.tsx';
import { DialogHeader, DialogTitle } from './ui/screens.tsx';
import { SearchList } from './ui/search-list.tsx';

/** What the palette answers with: a URL to go to, or the name of something to do. */
type Command = { text: string; hint: string } & ({ url: string } | { action: 'newOrder' | 'flipDirection' });

const COMMANDS: Command[] = [
  { text: 'New order', hint: 'Action', action: 'newOrder' },
  { text: 'Go to orders', hint: 'Page', url: '/orders' },
  { text: 'Go to customers', hint: 'Page', url: '/customers' },
  { text: 'Switch the writing direction', hint: 'Action', action: 'flipDirection' },
];

const Palette = defineScreen(
  function Palette({ screen }: ScreenProps<{}, Command>) {
    const { data: orders } = useQuery(ordersQuery);
    const commands = useMemo(() => {
      const edits = orders?.map(({ id, customer, status }) => ({
        text: `Edit #${id}, ${customer.name}`,
        hint: status,
        url: `/orders/${id}`,
      }));
      return [...COMMANDS, ...(edits ?? [])];
    }, [orders]);
    return (
      <>
        <DialogHeader>
          <DialogTitle>Commands</DialogTitle>
        </DialogHeader>
        <SearchList
          label="Command"
          items={commands}
          textOf={({ text }) => text}
          hintOf={({ hint }) => hint}
          onPick={screen.close}
        />
      </>
    );
  },
  // It hangs from the top, so that the field stays still as the list shrinks.
  { name: 'Palette', presentation: 'dialog', className: 'mt-[10dvh] max-h-[min(28rem,80%)]!' },
);

function flipDirection() {
  document.dir = document.dir === 'rtl' ? 'ltr' : 'rtl';
}

/** Returns a function that opens the palette and runs its answer. */
export function usePalette() {
  const { push } = useScreens();
  const navigate = useNavigate();
  const actions = { newOrder: useNewOrder(), flipDirection };
  // With the key, a second call opens no second palette, and its `onResult` is ignored.
  return () =>
    push(
      Palette,
      {},
      {
        key: 'palette',
        onResult: (command) => command && ('url' in command ? navigate(command.url) : actions[command.action]()),
      },
    );
}

/** Rendered beside the view, where a shortcut is on whichever screen has focus. */
export function PaletteShortcut() {
  useScreenKeys({ '$mod+k': usePalette() });
  return null;
}
