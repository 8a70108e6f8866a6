import { createRootRoute, createRoute, createRouter, Link, Outlet, RouterProvider } from '@tanstack/react-router';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import {
  InlineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useCurrentScreen,
  useLeaveGuard,
  useScreens,
} from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';
import { backButton } from 'react-screen-stack/history';
import 'react-screen-stack/styles.css';
import { RouterBridge } from 'react-screen-stack/tanstack-router';

const tasks = Array.from({ length: 200 }, (_, id) => `Task ${id}`);

function Layout() {
  return (
    <ScreenStackProvider plugins={[backButton()]}>
      <RouterBridge />
      <ScreenStackView>
        <main>
          <Outlet />
        </main>
      </ScreenStackView>
    </ScreenStackProvider>
  );
}

function Tasks() {
  const { edit } = tasksRoute.useSearch();
  const navigate = tasksRoute.useNavigate();
  return (
    <>
      <h1>Tasks</h1>
      <ul>
        {tasks.map((title, id) => (
          <li key={id}>
            <Link to="/" search={{ edit: id }} resetScroll={false}>
              {title}
            </Link>
          </li>
        ))}
      </ul>
      {/* The URL owns this dialog, so it adds no history entry of its own. */}
      <InlineScreen
        open={edit !== undefined}
        history={false}
        onClose={() => navigate({ search: {}, replace: true, resetScroll: false })}
      >
        {edit !== undefined && <Editor key={edit} id={edit} />}
      </InlineScreen>
    </>
  );
}

function Editor({ id }: { id: number }) {
  const [title, setTitle] = useState(tasks[id]);
  const { push } = useScreens();
  const screen = useCurrentScreen();
  // One guard covers Escape, the backdrop, Back and every link.
  useLeaveGuard(
    () => title === tasks[id] || push(Confirm, { title: 'Discard your changes?', confirmLabel: 'Discard' }),
  );

  function save() {
    tasks[id] = title;
    screen.close('saved');
  }

  return (
    <>
      <h2>Edit task {id}</h2>
      <input aria-label="Title" value={title} onChange={(event) => setTitle(event.target.value)} />
      <p>
        <button onClick={save}>Save</button>{' '}
        <Link to="/" search={{ edit: (id + 1) % tasks.length }} resetScroll={false}>
          Next task
        </Link>
      </p>
    </>
  );
}

const rootRoute = createRootRoute({ component: Layout, notFoundComponent: () => <h1>Nothing is here</h1> });
const tasksRoute = createRoute({
  getParentRoute: () => rootRoute,
  path: '/',
  component: Tasks,
  validateSearch: ({ edit }): { edit?: number } => ({
    edit: typeof edit === 'number' && tasks[edit] !== undefined ? edit : undefined,
  }),
});
const router = createRouter({ routeTree: rootRoute.addChildren([tasksRoute]) });

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <RouterProvider router={router} />
  </StrictMode>,
);
