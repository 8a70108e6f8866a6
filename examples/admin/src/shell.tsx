import { useQueryErrorResetBoundary } from '@tanstack/react-query';
import { Package, ReceiptText, Search, Users } from 'lucide-react';
import { NavLink, Outlet } from 'react-router';
import { ScreenStackProvider, ScreenStackView, useStackState } from 'react-screen-stack';
import { gestures } from 'react-screen-stack/gestures';
import { backButton } from 'react-screen-stack/history';
import { popovers } from 'react-screen-stack/popovers';
import { RouterBridge } from 'react-screen-stack/react-router';
import { PaletteShortcut, usePalette } from './palette.tsx';
import { Button, components, presentations } from './ui/screens.tsx';

const plugins = [backButton(), popovers(), gestures()];

/** The root route. React Router owns the pages, and the stack holds all that opens over them. */
export function Shell() {
  const { reset } = useQueryErrorResetBoundary();
  return (
    <ScreenStackProvider plugins={plugins}>
      <RouterBridge />
      <PaletteShortcut />
      <ScreenStackView presentations={presentations} components={components} onRetry={reset}>
        <Frame />
      </ScreenStackView>
    </ScreenStackProvider>
  );
}

const PAGES = [
  { name: 'Orders', url: '/orders', Icon: ReceiptText },
  { name: 'Customers', url: '/customers', Icon: Users },
];

function Frame() {
  const openPalette = usePalette();
  const hasInspector = useStackState(({ entries }) => entries.some(({ name }) => name === 'Inspector'));
  return (
    // The page makes room for the inspector, so that it hides no row.
    <div className={hasInspector ? 'max-lg:pb-[50dvh] lg:pe-96' : undefined}>
      <header className="border-b">
        <div className="mx-auto flex h-14 max-w-6xl items-center gap-2 px-4 sm:gap-6 sm:px-6">
          <span className="flex items-center gap-2 text-base font-semibold">
            <Package className="size-8 rounded-lg bg-primary p-1.5 text-primary-foreground" />
            <span className="max-sm:sr-only">Parcel</span>
          </span>
          <nav className="me-auto flex gap-1">
            {PAGES.map(({ name, url, Icon }) => (
              <NavLink
                key={url}
                to={url}
                className="flex h-9 items-center gap-2 rounded-md px-3 font-medium text-muted-foreground hover:text-foreground aria-[current]:bg-accent aria-[current]:text-foreground"
              >
                <Icon className="size-4 max-sm:hidden" /> {name}
              </NavLink>
            ))}
          </nav>
          <Button aria-keyshortcuts="Control+K Meta+K" className="text-muted-foreground" onClick={openPalette}>
            <Search /> <span className="max-sm:sr-only">Commands</span>
            <kbd aria-hidden className="rounded bg-muted px-1.5 font-sans text-xs leading-5 max-sm:hidden">
              {navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl'} K
            </kbd>
          </Button>
        </div>
      </header>
      <main className="mx-auto max-w-6xl p-4 sm:p-6">
        <Outlet />
      </main>
    </div>
  );
}
