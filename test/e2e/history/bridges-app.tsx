// A list of customers under each router, with an editor that a path or a query opens.
import * as TanStack from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import * as ReactRouter from 'react-router';
import {
  defineScreen,
  InlineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useLeaveGuard,
  useScreens,
} from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import { backButton, browserHistory } from 'react-screen-stack/history';
import { RouterBridge as ReactRouterBridge } from 'react-screen-stack/react-router';
import { RouterBridge as TanStackBridge } from 'react-screen-stack/tanstack-router';
import { Expose, render } from './harness.tsx';

declare global {
  var navigate: (to: string | number) => Promise<void>;
  var openForm: () => void;
}

const [routerName, variant] = scenario.split(', ');

function Link({ to, children }: { to: string; children: ReactNode }) {
  if (routerName === 'React Router') return <ReactRouter.Link to={to}>{children}</ReactRouter.Link>;
  const { pathname, searchParams } = new URL(to, location.href);
  const search = searchParams.has('edit') ? { edit: Number(searchParams.get('edit')) } : {};
  return (
    <TanStack.Link to={pathname} search={search}>
      {children}
    </TanStack.Link>
  );
}

function GuardedField({ label }: { label: string }) {
  const [text, setText] = useState('');
  const { push } = useScreens();
  useLeaveGuard(({ to }) => !text || (log.push(`ask ${to}`), push(Confirm, { title: 'Discard?' })));
  return <input aria-label={label} value={text} onChange={(event) => setText(event.target.value)} />;
}

function Fields({ next }: { next: string }) {
  return (
    <>
      <GuardedField label="Name" />
      <Link to={next}>Next</Link>
    </>
  );
}

const Form = defineScreen(() => <Fields next="/about" />, { name: 'Form', presentation: 'dialog', label: 'Form' });
globalThis.openForm = () => void stack.push(Form);

function Page({ pathname, search }: { pathname: string; search: string }) {
  const inPath = /^\/customers\/(\d+)/.exec(pathname)?.[1];
  const id = inPath ?? new URLSearchParams(search).get('edit');
  const next = `/customers${inPath ? '/' : '?edit='}${Number(id) + 1}`;
  return (
    <>
      <h1>{pathname + search}</h1>
      <Link to="/customers/7">By path</Link>
      <Link to="/customers?edit=7">By query</Link>
      {pathname === '/notes' && <GuardedField label="Note" />}
      {id && (
        <InlineScreen open history={false} name="Editor" label="Editor" onClose={() => navigate('/customers')}>
          <Fields key={id} next={next} />
        </InlineScreen>
      )}
    </>
  );
}

const Shelf = defineScreen(() => <h2>Shelf</h2>, { name: 'Shelf', path: '/' });
const Book = defineScreen(() => <h2>Book</h2>, { name: 'Book', path: '/book' });
Object.assign(globalThis, { openBook: () => void stack.push(Book) });

function Shell({ bridge, ...location }: { bridge: ReactNode; pathname: string; search: string }) {
  if (variant === 'paths') {
    return (
      <ScreenStackProvider initial={<Shelf />} plugins={[browserHistory({ screens: [Shelf, Book], base: '/shop' })]}>
        <h1>{location.pathname}</h1>
        <ScreenStackView transitions={false} />
        <Expose />
      </ScreenStackProvider>
    );
  }
  return (
    <ScreenStackProvider plugins={[backButton()]}>
      {variant !== 'no bridge' && bridge}
      <ScreenStackView transitions={false}>
        <Page {...location} />
      </ScreenStackView>
      <Expose />
    </ScreenStackProvider>
  );
}

function withReactRouter(): ReactNode {
  function Component() {
    const { pathname, search } = ReactRouter.useLocation();
    return <Shell bridge={<ReactRouterBridge />} pathname={pathname} search={search} />;
  }
  const router = ReactRouter.createBrowserRouter([{ path: '*', Component }]);
  globalThis.navigate = (to) => router.navigate(to as string);
  return <ReactRouter.RouterProvider router={router} />;
}

function withTanStack(): ReactNode {
  function Layout() {
    const { pathname, searchStr } = TanStack.useLocation();
    return <Shell bridge={<TanStackBridge />} pathname={pathname} search={searchStr} />;
  }
  const root = TanStack.createRootRoute({ component: Layout });
  const page = TanStack.createRoute({ getParentRoute: () => root, path: '$' });
  const router = TanStack.createRouter({ routeTree: root.addChildren([page]) });
  globalThis.navigate = async (to) =>
    typeof to === 'number' ? router.history.go(to) : void router.navigate({ href: to });
  return <TanStack.RouterProvider router={router} />;
}

render(routerName === 'React Router' ? withReactRouter() : withTanStack());
