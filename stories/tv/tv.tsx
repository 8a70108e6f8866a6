import { createContext, useContext, useState, type CSSProperties } from 'react';
import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens, type ScreenProps } from 'react-screen-stack';
import { directionalFocus, gamepad } from 'react-screen-stack/controls';
import { Alert, Confirm } from 'react-screen-stack/dialogs';
import { SHELVES, type Film } from './films.ts';
import './tv.css';

// An app for a TV. The two plugins at the end are all that it takes: no screen has code for a remote or a pad.

const ListContext = createContext<{ list: Film[]; toggle(film: Film): void }>(null!);

const colorOf = ({ hue }: Film) => ({ '--hue': hue }) as CSSProperties;

function Shelf({ name, films }: { name: string; films: Film[] }) {
  const { push } = useScreens();
  return (
    <section className="shelf" aria-label={name}>
      <h2>{name}</h2>
      <ul>
        {films.map((film) => (
          <li key={film.title}>
            <button className="poster" style={colorOf(film)} onClick={() => push(Detail, { film })}>
              {film.title}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Browse() {
  const { list } = useContext(ListContext);
  return (
    <div className="tv-page">
      <header>
        <h1>Matinee</h1>
        <p className="muted">
          Move with the arrow keys or a pad. <kbd>Enter</kbd> or A opens, and <kbd>Esc</kbd> or B goes back.
        </p>
      </header>
      {list.length > 0 && <Shelf name="My list" films={list} />}
      {SHELVES.map(({ genre, films }) => (
        <Shelf key={genre} name={genre} films={films} />
      ))}
    </div>
  );
}

const Detail = defineScreen(
  function Detail({ film, screen }: ScreenProps<{ film: Film }>) {
    const { push } = useScreens();
    const { list, toggle } = useContext(ListContext);
    const isListed = list.includes(film);
    const similar = SHELVES.find(({ genre }) => genre === film.genre)!.films.filter((other) => other !== film);

    async function changeList() {
      const question = { title: `Remove ${film.title} from your list?`, confirmLabel: 'Remove' };
      if (!isListed || (await push(Confirm, question))) toggle(film);
    }
    const play = () => push(Alert, { title: film.title, message: 'The film would start here.' });

    return (
      <div className="tv-page detail" style={colorOf(film)}>
        <header className="column">
          <h1>{film.title}</h1>
          <p>
            {film.genre} · {film.year} · {film.minutes} min
          </p>
          <div className="row">
            <button data-autofocus className="primary" onClick={play}>
              Play
            </button>
            <button onClick={changeList}>{isListed ? 'Remove from my list' : 'Add to my list'}</button>
            <button onClick={screen.close}>Back</button>
          </div>
        </header>
        <Shelf name="More like this" films={similar} />
      </div>
    );
  },
  // A desktop keyboard has no Back key, so Escape stands in for it.
  { dismissOn: ['back', 'escape'], transition: 'fade' },
);

export function App() {
  const [list, setList] = useState<Film[]>([]);
  const toggle = (film: Film) => setList(list.includes(film) ? list.filter((one) => one !== film) : [...list, film]);
  return (
    <ListContext.Provider value={{ list, toggle }}>
      <ScreenStackProvider initial={<Browse />} plugins={[directionalFocus(), gamepad()]}>
        <ScreenStackView className="tv night" />
      </ScreenStackProvider>
    </ListContext.Provider>
  );
}
