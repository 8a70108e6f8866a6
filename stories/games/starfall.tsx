import { createContext, useContext, useRef, useState, type FormEvent, type PointerEvent } from 'react';
import {
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useScreenEffect,
  useScreenKeys,
  useScreens,
  type ScreenProps,
} from 'react-screen-stack';
import { directionalFocus, gamepad, useGamepad, useScreenButtons } from 'react-screen-stack/controls';
import { createLoop, useHeldKeys, useScreenDraw, useScreenUpdate } from 'react-screen-stack/loop';
import { advance, BOAT, createWorld, drawSky, drawStar, drawWorld, fill, HEIGHT, WIDTH } from './starfall-world.ts';
import { filledIn } from '../shared/fields.ts';
import './starfall.css';

// A real-time game. Every screen draws on one canvas, which lies behind the view; text and buttons are plain HTML.

const INTRO_MS = 2500;
const PenContext = createContext<CanvasRenderingContext2D>(null!);

/** A drifting sky, in the background pass: it is beneath all that any screen draws in the main one. */
function useSky() {
  const pen = useContext(PenContext);
  const time = useRef(0);
  useScreenUpdate(({ delta }) => (time.current += delta));
  useScreenDraw(() => drawSky(pen, time.current), { background: true });
}

const Intro = defineScreen(
  function Intro() {
    const { replace } = useScreens();
    const pen = useContext(PenContext);
    const progress = useRef(0);
    useSky();
    useScreenKeys({ Enter: () => replace(Menu) });
    useScreenUpdate(({ delta }) => {
      progress.current += delta / INTRO_MS;
      if (progress.current >= 1) replace(Menu);
    });
    useScreenDraw(() => drawStar(pen, WIDTH * progress.current, 60 + 120 * progress.current ** 2, 28));
    return (
      <div className="splash">
        <h1>One clear night…</h1>
        <button data-autofocus onClick={() => replace(Menu)}>
          Skip
        </button>
      </div>
    );
  },
  { background: '#070a1c' },
);

const Menu = defineScreen(
  function Menu() {
    const { push } = useScreens();
    const [score, setScore] = useState<number>();
    useSky();
    return (
      <div className="splash">
        <h1>Starfall</h1>
        <p role="status">{score === undefined ? 'Catch the stars before they sink.' : `Stars caught: ${score}`}</p>
        <button data-autofocus className="primary" onClick={async () => setScore(await push(Level))}>
          Play
        </button>
      </div>
    );
  },
  { background: '#1a1440' },
);

/** Steering by keys, by pad, or by a finger that the boat follows. All let go when another screen opens. */
function useSteering() {
  // A pad's directions count as arrow keys here.
  const held = useHeldKeys();
  const pad = useGamepad();
  const fingerX = useRef<number>(undefined);
  const letGo = () => void (fingerX.current = undefined);
  useScreenEffect(() => letGo, [], { while: 'top' });
  // The arrows steer, so they must not move focus to the buttons.
  useScreenKeys({ ArrowLeft() {}, ArrowRight() {}, ArrowUp() {}, ArrowDown() {} });

  function follow({ buttons, clientX, currentTarget }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    fingerX.current = buttons ? ((clientX - left) / width) * WIDTH : undefined;
  }
  return {
    touchProps: { onPointerDown: follow, onPointerMove: follow, onPointerUp: letGo, onPointerLeave: letGo },
    read(boatX: number) {
      if (fingerX.current !== undefined) return Math.min(Math.max((fingerX.current - boatX) / BOAT.halfWidth, -1), 1);
      return pad.leftStick.x || Number(held.has('ArrowRight')) - Number(held.has('ArrowLeft'));
    },
  };
}

const Level = defineScreen(
  function Level({ screen }: ScreenProps<{}, number>) {
    const { push } = useScreens();
    const pen = useContext(PenContext);
    // The world changes every frame, so it lives outside React's state and no frame causes a render.
    const [world] = useState(createWorld);
    const steering = useSteering();

    useSky();
    useScreenUpdate(({ delta }) => {
      advance(world, delta, steering.read(world.boatX));
      if (world.lives <= 0) screen.close(world.caught);
    });
    useScreenDraw(() => drawWorld(pen, world));

    async function pause() {
      if ((await push(Pause)) === 'quit') screen.close(world.caught);
    }
    // The level can end beneath the chat, and its signal then closes the chat too.
    const chat = () => push(Chat, {}, { signal: screen.signal });
    useScreenKeys({ p: pause, Escape: pause, t: chat });
    useScreenButtons({ start: pause, y: chat, a() {} });

    return (
      <>
        <div className="sea" {...steering.touchProps} />
        <div className="controls row">
          <span className="hint">
            Steer with <kbd>←</kbd> <kbd>→</kbd>, a stick or a finger
          </span>
          <button onClick={pause}>
            <kbd>P</kbd> Pause
          </button>
          <button onClick={chat}>
            <kbd>T</kbd> Chat
          </button>
        </div>
      </>
    );
  },
  { label: 'Level 1', background: '#0b1437', dismissOn: [] },
);

// A screen pauses those below by default: the level is still drawn, but no longer updated.
const Pause = defineScreen(
  function Pause({ screen }: ScreenProps<{}, 'quit'>) {
    useScreenKeys({ p: screen.close });
    useScreenButtons({ start: screen.close });
    return (
      <div className="column">
        <h2>Paused</h2>
        <div className="row">
          <button className="primary" onClick={screen.close}>
            Resume
          </button>
          <button onClick={() => screen.close('quit')}>Quit to the menu</button>
        </div>
      </div>
    );
  },
  { presentation: 'dialog' },
);

// The chat takes the keyboard, but with `pauseBelow: false` the stars keep falling.
const Chat = defineScreen(
  function Chat({ screen }: ScreenProps) {
    const [lines, setLines] = useState(['Lighthouse: Fine night for it.']);
    const [draft, setDraft] = useState('');
    function send(event: FormEvent) {
      event.preventDefault();
      setLines([...lines, `You: ${draft}`].slice(-4));
      setDraft('');
    }
    return (
      <form className="chat card column" onSubmit={send}>
        <div role="log">{lines.join('\n')}</div>
        <input
          {...filledIn}
          aria-label="Message"
          placeholder="Enter sends"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        <button type="button" onClick={screen.close}>
          Close
        </button>
      </form>
    );
  },
  { presentation: 'overlay', label: 'Chat', pauseBelow: false },
);

function Game({ pen }: { pen: CanvasRenderingContext2D }) {
  const plugins = [createLoop({ clear: (background) => fill(pen, background) }), directionalFocus(), gamepad()];
  return (
    <PenContext.Provider value={pen}>
      <ScreenStackProvider initial={<Intro />} plugins={plugins}>
        {/* A shared canvas cannot slide or fade with a layer, so screens change at once. */}
        <ScreenStackView contained transitions={false} />
      </ScreenStackProvider>
    </PenContext.Provider>
  );
}

export function App() {
  const [canvas, setCanvas] = useState<HTMLCanvasElement | null>(null);
  return (
    <div className="starfall night">
      <canvas ref={setCanvas} width={WIDTH} height={HEIGHT} role="img" aria-label="Stars falling over the sea" />
      {canvas && <Game pen={canvas.getContext('2d')!} />}
    </div>
  );
}
