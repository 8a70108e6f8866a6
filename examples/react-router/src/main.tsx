import { StrictMode, useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, Link, Outlet, RouterProvider, useBlocker, useNavigate, useParams } from 'react-router';
import { ScreenStackProvider, ScreenStackView, useScreens } from 'react-screen-stack';
import { Confirm, Prompt } from 'react-screen-stack/dialogs';
import { browserHistory } from 'react-screen-stack/history';
import 'react-screen-stack/styles.css';

function Layout() {
  return (
    <ScreenStackProvider plugins={[browserHistory()]}>
      <ScreenStackView>
        <main>
          <Outlet />
        </main>
      </ScreenStackView>
    </ScreenStackProvider>
  );
}

function Notes() {
  const { push } = useScreens();
  const navigate = useNavigate();
  async function create() {
    const name = await push(Prompt, { title: 'Name the note' });
    if (name) await navigate(`/notes/${encodeURIComponent(name)}`);
  }
  return (
    <>
      <h1>Notes</h1>
      <button onClick={create}>New note</button>
    </>
  );
}

function Note() {
  const { push } = useScreens();
  const { name } = useParams();
  const [text, setText] = useState('');
  const blocker = useBlocker(text !== '');
  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    void push(Confirm, { title: 'Leave without saving?', confirmLabel: 'Leave' }).then((leaves) =>
      leaves ? blocker.proceed() : blocker.reset(),
    );
  }, [blocker, push]);
  return (
    <>
      <Link to="/">All notes</Link>
      <h1>{name}</h1>
      <textarea aria-label="Text" value={text} onChange={(event) => setText(event.target.value)} />
    </>
  );
}

const router = createBrowserRouter([
  {
    element: <Layout />,
    children: [
      { index: true, element: <Notes /> },
      { path: 'notes/:name', element: <Note /> },
    ],
  },
]);

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <RouterProvider router={router} />
  </StrictMode>,
);
