import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import {
  createBrowserRouter,
  Link,
  Outlet,
  RouterProvider,
  useNavigate,
  useParams,
  useSearchParams,
} from 'react-router';
import { ScreenStackProvider, ScreenStackView, useScreens } from 'react-screen-stack';
import { Prompt } from 'react-screen-stack/dialogs';
import { backButton } from 'react-screen-stack/history';
import { RouterBridge } from 'react-screen-stack/react-router';
import 'react-screen-stack/styles.css';
import { EditorDialog } from './editor.tsx';
import { listNotes, saveNote } from './notes.ts';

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

function Notes() {
  const { push } = useScreens();
  const navigate = useNavigate();
  const edited = useSearchParams()[0].get('edit');
  const notes = listNotes();

  async function create() {
    const name = await push(Prompt, { title: 'Name the note', required: true });
    if (!name) return;
    saveNote(notes.length, { name, text: '' });
    await navigate(`/notes/${notes.length}`);
  }

  return (
    <>
      <h1>Notes</h1>
      <ul>
        {notes.map(({ name, text }, id) => (
          <li key={id}>
            <Link to={`/notes/${id}`}>{name}</Link>: {text} <Link to={`?edit=${id}`}>Edit {name}</Link>
          </li>
        ))}
      </ul>
      <button onClick={create}>New note</button>
      {/* The same dialog, opened by a child route and by a query. */}
      <Outlet />
      {edited && <EditorDialog id={Number(edited)} hrefOf={(id) => `/?edit=${id}`} />}
    </>
  );
}

function NoteRoute() {
  return <EditorDialog id={Number(useParams().id)} hrefOf={(id) => `/notes/${id}`} />;
}

function NotFound() {
  return (
    <>
      <h1>Nothing is here</h1>
      <Link to="/">All notes</Link>
    </>
  );
}

const router = createBrowserRouter([
  {
    element: <Layout />,
    children: [
      { path: '/', element: <Notes />, children: [{ path: 'notes/:id', element: <NoteRoute /> }] },
      { path: '*', element: <NotFound /> },
    ],
  },
]);

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <RouterProvider router={router} />
  </StrictMode>,
);
