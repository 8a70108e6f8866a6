import { createContext, useContext, useState, type Dispatch, type SetStateAction } from 'react';
import {
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useScreenKeys,
  useScreens,
  useStackState,
  type ScreenProps,
} from 'react-screen-stack';
import { directionalFocus, gamepad, useScreenButtons, type GamepadButton } from 'react-screen-stack/controls';
import { createLoop, useScreenUpdate } from 'react-screen-stack/loop';
import { Choices } from '../shared/demo.tsx';
import './cellar.css';

// A turn-based game. Its loop is stepped by hand: one step is one turn.

const FULL_LIFE = 10;
const BITE = 2;
const NEW_HERO = { life: FULL_LIFE, tonics: 2 };
const WIDTH = 11;
const CELLAR = ['###########', '#..a#...#c#', '#.#...#.#.#', '#.###b#...#', '#.....#.#.#', '###########'].join('');
const LAIRS: Record<string, string[]> = {
  a: ['Rat', 'Moth'],
  b: ['Toad', 'Newt', 'Slug'],
  c: ['Bat', 'Spider', 'Imp'],
};

type Hero = typeof NEW_HERO;
const GameContext = createContext<{ hero: Hero; setHero: Dispatch<SetStateAction<Hero>>; endTurn(): void }>(null!);

type Command = [key: string, label: string, run: () => unknown, button?: GamepadButton];

/** Binds keys and a pad's buttons for the screen that it is in, and offers each command as a button too. */
function Commands({ list, isMain }: { list: Command[]; isMain?: boolean }) {
  // Only the top screen hears keys, so no screen has to check what is open above it.
  useScreenKeys(Object.fromEntries(list.map(([key, , run]) => [key, run])));
  useScreenButtons(Object.fromEntries(list.flatMap(([, , run, button]) => (button ? [[button, run]] : []))));
  return (
    <div className="row">
      {list.map(([key, label, run, button], index) => (
        <button key={key} onClick={run} data-autofocus={(isMain && index === 0) || undefined}>
          <kbd>{key.toUpperCase()}</kbd> {label} {button && <span className="pad-button">{button}</span>}
        </button>
      ))}
    </div>
  );
}

/** What opens over the map and over a battle alike. None of these screens knows which it returns to. */
function useCommonCommands(): Command[] {
  const { push } = useScreens();
  return [
    ['i', 'Inventory', () => push(Inventory), 'y'],
    ['m', 'Menu', () => push(Menu), 'select'],
    ['p', 'Pause', () => push(Pause), 'start'],
  ];
}

function Title({ news = 'Three lairs lie below the inn. Clear them all.' }: { news?: string }) {
  const { replace } = useScreens();
  const { setHero } = useContext(GameContext);
  function start() {
    setHero(NEW_HERO);
    replace(CellarMap);
  }
  return (
    <div className="scene">
      <h1 className="logo">The Cellar</h1>
      <p className="muted">{news}</p>
      <Commands isMain list={[['s', 'Start', start, 'start']]} />
    </div>
  );
}

const CellarMap = defineScreen(
  function CellarMap() {
    const { push, replace } = useScreens();
    const [place, setPlace] = useState(WIDTH + 1);
    const [lairs, setLairs] = useState(Object.keys(LAIRS));

    async function walk(by: number) {
      const cell = CELLAR[place + by]!;
      if (cell === '#') return;
      // The map waits here, as it was, for however many screens come and go above it.
      if (lairs.includes(cell) && !(await push(Battle, { foes: LAIRS[cell]! }))) return;
      const left = lairs.filter((lair) => lair !== cell);
      setPlace(place + by);
      setLairs(left);
      if (!left.length) replace(<Title news="The cellar is clear. Supper is on the house." />);
    }

    // A pad's directions count as arrow keys, so these walk by pad too, and move no focus here.
    useScreenKeys({
      ArrowLeft: () => walk(-1),
      ArrowRight: () => walk(1),
      ArrowUp: () => walk(-WIDTH),
      ArrowDown: () => walk(WIDTH),
    });

    return (
      <div className="scene">
        <h1>Below the inn</h1>
        <div className="map" role="img" aria-label={`You are at ${place % WIDTH}, ${Math.floor(place / WIDTH)}`}>
          {CELLAR.split('').map((cell, index) => (
            <span key={index} data-cell={index === place ? 'hero' : lairs.includes(cell) ? 'lair' : cell} />
          ))}
        </div>
        <p className="muted">Walk with the arrow keys or a pad. Lairs left: {lairs.length}</p>
        <Commands list={useCommonCommands()} />
      </div>
    );
  },
  { dismissOn: [] },
);

const Battle = defineScreen(
  function Battle({ foes, screen }: ScreenProps<{ foes: string[] }, boolean>) {
    const { push, reset } = useScreens();
    const { hero, setHero, endTurn } = useContext(GameContext);
    const [standing, setStanding] = useState(foes);

    // Each turn hurts, but only while the battle is on top: any screen above pauses it.
    useScreenUpdate(() => {
      setHero({ ...hero, life: hero.life - BITE });
      if (hero.life <= BITE) reset(<Title news="You wake upstairs with a sore head." />);
    });

    async function attack() {
      const target = await push(PickTarget, { foes: standing });
      if (!target) return;
      setStanding(standing.filter((foe) => foe !== target));
      if (standing.length === 1) screen.close(true);
      else endTurn();
    }

    return (
      <div className="scene">
        <h1>Battle!</h1>
        <ul className="foes" aria-label="Foes">
          {standing.map((foe) => (
            <li key={foe} className="card">
              {foe}
            </li>
          ))}
        </ul>
        <p className="muted">Every turn here costs {BITE} life.</p>
        <Commands
          isMain
          list={[
            ['a', 'Attack', attack],
            ['w', 'Wait', endTurn],
            ['r', 'Run', () => screen.close(false)],
          ]}
        />
        <Commands list={useCommonCommands()} />
      </div>
    );
  },
  { dismissOn: [], background: 'light-dark(#fbeeea, #26161a)' },
);

const PickTarget = defineScreen(
  function PickTarget({ foes, screen }: ScreenProps<{ foes: string[] }, string>) {
    return (
      <div className="column">
        <h2>Attack which?</h2>
        <Choices items={foes} onChoose={(foe) => screen.close(foe)} />
      </div>
    );
  },
  { presentation: 'dialog' },
);

const Inventory = defineScreen(
  function Inventory({ screen }: ScreenProps) {
    const { hero, setHero, endTurn } = useContext(GameContext);
    function drink() {
      if (!hero.tonics) return;
      setHero({ life: FULL_LIFE, tonics: hero.tonics - 1 });
      endTurn();
    }
    return (
      <div className="column">
        <h2>Inventory</h2>
        <p role="status">Tonics: {hero.tonics}</p>
        <Commands
          list={[
            ['d', 'Drink one', drink],
            ['i', 'Close', screen.close, 'y'],
          ]}
        />
      </div>
    );
  },
  { presentation: 'dialog' },
);

const Menu = defineScreen(
  function Menu({ screen }: ScreenProps) {
    const { reset } = useScreens();
    return (
      <div className="column">
        <h2>Menu</h2>
        <Commands
          list={[
            ['m', 'Resume', screen.close, 'select'],
            ['q', 'Quit', () => reset()],
          ]}
        />
      </div>
    );
  },
  { presentation: 'dialog' },
);

// A page is opaque, so nothing of the game can be studied while it is paused.
const Pause = defineScreen(
  function Pause({ screen }: ScreenProps) {
    return (
      <div className="scene">
        <h1 className="logo">Paused</h1>
        <Commands isMain list={[['p', 'Resume', screen.close, 'start']]} />
      </div>
    );
  },
  { dismissOn: ['escape', 'back'] },
);

function LifeBar() {
  const { hero } = useContext(GameContext);
  const isPlaying = useStackState(({ entries }) => entries[0]?.screen === CellarMap);
  if (!isPlaying) return null;
  return (
    <div className="life card row">
      Life
      <meter aria-label="Life" max={FULL_LIFE} low={2 * BITE + 1} optimum={FULL_LIFE} value={hero.life} />
      <span role="status">
        {hero.life} of {FULL_LIFE}
      </span>
    </div>
  );
}

/** The host page: what is left when the stack is empty. */
function Farewell() {
  const { push } = useScreens();
  return (
    <div className="scene">
      <h1>Thanks for playing</h1>
      <p className="muted">The stack is empty.</p>
      <Commands list={[['n', 'New game', () => push(<Title />), 'start']]} />
    </div>
  );
}

export function App() {
  const [loop] = useState(() => createLoop({ manual: true }));
  const [hero, setHero] = useState(NEW_HERO);
  return (
    <GameContext.Provider value={{ hero, setHero, endTurn: () => loop.step() }}>
      <ScreenStackProvider initial={<Title />} plugins={[loop, directionalFocus(), gamepad()]}>
        <ScreenStackView hud={<LifeBar />}>
          <Farewell />
        </ScreenStackView>
      </ScreenStackProvider>
    </GameContext.Provider>
  );
}
