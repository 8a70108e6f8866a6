import {
  createContext,
  use,
  useContext,
  useEffect,
  useRef,
  useState,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import {
  defineScreen,
  InlineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useLeaveGuard,
  useScreenEffect,
  useScreenEvent,
  useScreenKeys,
  useScreenResult,
  useScreens,
  useScreenStatus,
  useStackState,
  type Opened,
  type ScreenOperations,
  type ScreenProps,
  type StackOptions,
} from 'react-screen-stack';
import { createToken, ledger, track, type Token } from './ledger.ts';

type Props = ScreenProps<{ token?: Token }, boolean>;

export const TransitionsContext = createContext(false);
export const LOAD_ERROR = new Error('This screen never loads.');

/** Loads outlast the loading delay when a user drives the app, and take one task when a script does. */
export const pace = { load: 0 };
const load = () => new Promise<void>((resolve) => setTimeout(resolve, pace.load));

function opened(handle: Pick<Opened, 'shown' | 'gone'> & Promise<unknown>): Promise<boolean> {
  track('answer', handle);
  track('gone', handle.gone);
  return track('shown', handle.shown);
}

const props = () => ({ token: createToken() });
let preloadCount = 0;

/** Each resolves to whether it changed what is on the page. */
export const OPENINGS = {
  page: ({ push }) => opened(push(Page, props())),
  large: ({ push }) => opened(push(Large, props())),
  jsx: ({ push }) => opened(push(<Body kind="jsx" {...props()} />)),
  sleeper: ({ push }) => opened(push(Page, props(), { whenHidden: 'sleep' })),
  unmounter: ({ push }) => opened(push(Page, props(), { whenHidden: 'unmount' })),
  dialog: ({ push }) => opened(push(Dialog, props(), { signal: lifetime.signal })),
  keyed: ({ push }) => opened(push(Dialog, props(), { key: 'only' })),
  sheet: ({ push }) => opened(push(Dialog, props(), { presentation: 'sheet', snapPoints: [0.5, 0.9] })),
  overlay: ({ push }) => opened(push(Dialog, props(), { presentation: 'overlay' })),
  panel: ({ push }) => opened(push(Dialog, props(), { presentation: 'sheet', side: 'end', modal: false })),
  popover: ({ push }) => opened(push(Dialog, props(), { presentation: { base: 'sheet', '(width > 0)': 'popover' } })),
  load: ({ push }) => opened(push(Loaded, props())),
  failure: ({ push }) => opened(push(Failing, props())),
  suspense: ({ push }) => opened(push(Suspending, { ...props(), data: load() })),
  // Some pushes join the load, some find the screen rendered, and the other preload goes unused.
  async preloaded({ preload, push }) {
    const own = props();
    preload(Preloaded, props());
    preload(Preloaded, own);
    for (let waits = preloadCount++ % 4; waits > 0; waits--) await load();
    return opened(push(Preloaded, own));
  },
  guarded: ({ push }) => opened(push(Guarded, props())),
  nested: ({ push }) => opened(push(Nested, props())),
} satisfies Record<string, (screens: ScreenOperations) => Promise<boolean>>;

export const CLOSINGS = {
  pop: ({ pop }) => track('change', pop(true)),
  popTwo: ({ pop }) => track('change', pop(undefined, { count: 2 })),
  popTo: ({ popTo }) => track('change', popTo(Page)),
  back: ({ back }) => track('change', back()),
  replace: ({ replace }) => opened(replace(Page, props())),
} satisfies Record<string, (screens: ScreenOperations) => Promise<boolean>>;

/** An app's signal outlives the screens that it is given to. */
const lifetime = new AbortController();

/** A screen's controls, which run in it as its own buttons would. */
export type Remote = (action: Action) => Promise<boolean>;
export type Action = keyof typeof OPENINGS | keyof typeof CLOSINGS | 'inline';
export const ACTIONS = [...Object.keys(OPENINGS), 'inline', ...Object.keys(CLOSINGS)] as Action[];
export const remotes = new WeakMap<Element, Remote>();

/** Lets a callback hold on to its screen's props, as an app's would. */
const heard = (token?: Token) => token?.weight.length;

/** Every screen's content. It uses each hook that subscribes to something. */
export function Body({ kind, token, children }: { kind: string; token?: Token; children?: ReactNode }) {
  const screens = useScreens();
  const { isTop } = useScreenStatus();
  const depth = useStackState(({ entries }) => entries.length);
  const [inline, setInline] = useState<{ token: Token; onShown(): void }>();
  const section = useRef<HTMLElement>(null);
  const run: Remote = (action) =>
    action === 'inline'
      ? new Promise((resolve) => setInline({ ...props(), onShown: () => resolve(true) }))
      : { ...OPENINGS, ...CLOSINGS }[action](screens);

  useEffect(() => void (ledger.mounts[kind] = (ledger.mounts[kind] ?? 0) + 1), [kind]);
  useEffect(() => void remotes.set(section.current!, run));
  useScreenEffect(() => () => void heard(token), [token]);
  useScreenEvent(window, 'online', () => heard(token));
  useScreenResult(() => heard(token));
  useScreenKeys({ d: () => void run('dialog'), p: () => void run('page') });

  function checkInput({ type, currentTarget }: SyntheticEvent) {
    const cover = currentTarget.closest<HTMLElement>('[data-state]:not([data-state=top],[data-state=current])');
    if (cover) ledger.faults.push(`A covered ${kind} got a ${type}, in ${JSON.stringify(cover.dataset)}.`);
  }

  return (
    <section ref={section} data-kind={kind} data-top={isTop || undefined}>
      <h2>
        {kind} of {depth}
      </h2>
      <div onClickCapture={checkInput} onInputCapture={checkInput}>
        <input aria-label="Notes" />
        {ACTIONS.map((action) => (
          <button key={action} onClick={() => run(action)}>
            {action}
          </button>
        ))}
      </div>
      {children}
      <InlineScreen open={!!inline} onClose={() => setInline(undefined)}>
        {inline && <Inline {...inline} />}
      </InlineScreen>
    </section>
  );
}

function Inline({ token, onShown }: { token: Token; onShown: () => void }) {
  useEffect(onShown, [onShown]);
  return <Body kind="inline" token={token} />;
}

export const Home = defineScreen((_props: Props) => <Body kind="home" />, { name: 'Home', path: '/' });

export const Page = defineScreen(({ token }: Props) => <Body kind="page" token={token} />, {
  name: 'Page',
  path: '/page',
});

export const Second = defineScreen(() => <Body kind="second" />, { name: 'Second', path: '/' });

const Large = defineScreen(({ token }: Props) => (
  <Body kind="large" token={token}>
    {Array.from({ length: 450 }, (_, row) => (
      <div key={row}>Row {row}</div>
    ))}
  </Body>
));

const Dialog = defineScreen(({ token }: Props) => <Body kind="dialog" token={token} />, { presentation: 'dialog' });

const Loaded = defineScreen(
  ({ screen }: ScreenProps<{ token: Token }, boolean, Token>) => <Body kind="load" token={screen.data} />,
  {
    enter: ({ token }) => load().then(() => token),
    exit: load,
  },
);

const Preloaded = defineScreen(
  ({ screen }: ScreenProps<{ token: Token }, boolean, Token>) => <Body kind="preloaded" token={screen.data} />,
  { preload: 'render', enter: ({ token }) => load().then(() => token) },
);

const Failing = defineScreen((_props: Props) => null, { enter: () => load().then(() => Promise.reject(LOAD_ERROR)) });

const Suspending = defineScreen(function Suspending({ token, data }: Props & { data: Promise<void> }) {
  use(data);
  return <Body kind="suspense" token={token} />;
});

const Confirm = defineScreen(
  function Confirm({ screen }: Props) {
    // A script has no one to ask, so it refuses every third time.
    useEffect(() => {
      const count = (ledger.mounts.confirm = (ledger.mounts.confirm ?? 0) + 1);
      if (!pace.load) setTimeout(() => screen.close(count % 3 > 0));
    }, [screen]);
    return [true, false].map((answer) => (
      <button key={String(answer)} onClick={() => screen.close(answer)}>
        {answer ? 'leave' : 'stay'}
      </button>
    ));
  },
  { presentation: 'dialog', label: 'Leave?' },
);

const Guarded = defineScreen(function Guarded({ token }: Props) {
  const { root } = useScreens();
  useLeaveGuard(() => {
    const asking = root.push(Confirm, props());
    opened(asking);
    return asking;
  });
  return <Body kind="guarded" token={token} />;
});

const Nested = defineScreen(function Nested({ token }: Props) {
  return (
    <ScreenStackProvider initial={<Body kind="nested" token={token} />} onError={noteError}>
      <ScreenStackView contained transitions={useContext(TransitionsContext)} />
    </ScreenStackProvider>
  );
});

/** It answers at once for most screens, takes its time over a large page, and asks the user about one that loads. */
export const gate: StackOptions['beforeEnter'] = ({ screen }, { screens, signal }) => {
  if (screen === Large) return load();
  if (screen !== Loaded) return true;
  const asking = screens.root.push(Confirm, props(), { signal });
  opened(asking);
  return asking.then(Boolean);
};

export function noteError(error: unknown): void {
  if (error !== LOAD_ERROR) ledger.faults.push(String((error as Error).stack));
}
