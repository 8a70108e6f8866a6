import * as TanStack from '@tanstack/react-router';
import { useEffect, type ReactNode } from 'react';
import * as ReactRouter from 'react-router';
import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens } from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import { backButton } from 'react-screen-stack/history';
import { Expose, render } from './harness.tsx';

declare global {
  var goTo: (url: string, replace?: boolean) => void;
  var openDialog: () => void;
}

const Dialog = defineScreen(() => <h2>Dialog</h2>, { name: 'Dialog', presentation: 'dialog' });
globalThis.openDialog = () => void stack.push(Dialog);

async function load(path: string): Promise<null> {
  log.push(`load ${path}`);
  if (path === '/slow') await new Promise((resolve) => setTimeout(resolve, 150));
  return null;
}

function Shell({ children }: { children: ReactNode }) {
  return (
    <ScreenStackProvider plugins={[backButton()]}>
      <ScreenStackView transitions={false}>{children}</ScreenStackView>
      <Expose />
    </ScreenStackProvider>
  );
}

function ReactRouterPage() {
  const { pathname, search } = ReactRouter.useLocation();
  const { push } = useScreens();
  const blocker = ReactRouter.useBlocker(() => (log.push('blocker'), leaving !== 'allow'));
  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    if (leaving === 'refuse') return blocker.reset();
    void push(Confirm, { title: 'Leave?' }).then((yes) => (yes ? blocker.proceed() : blocker.reset()));
  }, [blocker, push]);
  return <h1>{pathname + search}</h1>;
}

function withReactRouter(): ReactNode {
  const element = (
    <Shell>
      <ReactRouterPage />
    </Shell>
  );
  const router = ReactRouter.createBrowserRouter([
    { path: '*', element, hydrateFallbackElement: <p />, loader: ({ request }) => load(new URL(request.url).pathname) },
  ]);
  globalThis.goTo = (url, replace) => void router.navigate(url, { replace });
  return <ReactRouter.RouterProvider router={router} />;
}

function TanStackPage() {
  const href = TanStack.useRouterState({ select: (state) => state.resolvedLocation?.href });
  const { push } = useScreens();
  TanStack.useBlocker({
    enableBeforeUnload: false,
    async shouldBlockFn() {
      log.push('blocker');
      return leaving === 'ask' ? !(await push(Confirm, { title: 'Leave?' })) : leaving === 'refuse';
    },
  });
  return <h1>{href}</h1>;
}

function withTanStack(): ReactNode {
  const root = TanStack.createRootRoute({
    component: () => (
      <Shell>
        <TanStackPage />
      </Shell>
    ),
  });
  const page = TanStack.createRoute({
    getParentRoute: () => root,
    path: '$',
    loader: (to) => load(to.location.pathname),
  });
  const router = TanStack.createRouter({ routeTree: root.addChildren([page]) });
  globalThis.goTo = (href, replace) => void router.navigate({ href, replace });
  return <TanStack.RouterProvider router={router} />;
}

render(scenario === 'React Router' ? withReactRouter() : withTanStack());
