// The first segment of the path lists the app's features, as in /large-moving-host/.
import { useState, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import {
  createScreenStack,
  defineScreen,
  lazyScreen,
  ScreenStackProvider,
  ScreenStackView,
  useLeaveGuard,
  useScreenKeys,
  useScreens,
  type CallOptions,
  type ScreenProps,
} from 'react-screen-stack';
import { directionalFocus, gamepad } from 'react-screen-stack/controls';
import { browserHistory, ScreenLink } from 'react-screen-stack/history';
import { popovers } from 'react-screen-stack/popovers';
import 'react-screen-stack/styles.css';
import { plugInPad } from '../../../stories/shared/pad.ts';
import './app.css';

export type Feature = 'large' | 'moving' | 'host' | 'shell' | 'trapped' | 'history' | 'panels' | 'controls' | 'link';

const base = `/${location.pathname.split('/')[1]}`;
const has = (feature: Feature) => base.slice(1).split('-').includes(feature);
const log: string[] = [];
const errors: string[] = [];
addEventListener('error', (event) => errors.push(event.message));
addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));

function Button({
  name,
  onClick = () => log.push(name),
  ...rest
}: {
  name: string;
  onClick?: () => unknown;
  popoverTarget?: string;
}) {
  return (
    <button data-name={name} onClick={onClick} {...rest}>
      {name}
    </button>
  );
}

/** What every screen has. Each control's name starts with its screen's title, such as "Dialog2 close". */
function Controls({ title, level, children }: { title: string; level: string; children?: ReactNode }) {
  const { push, pop } = useScreens();
  const next = { level: String(Number(level) + 1) };
  useScreenKeys({ d: () => (log.push(`${title} shortcut`), void push(Dialog, next)) });
  return (
    <div className="controls">
      <Button name={`${title} first`} />
      <input data-name={`${title} field`} aria-label={`${title} field`} />
      {children}
      <Button name={`${title} page`} onClick={() => push(Page, next)} />
      <Button name={`${title} dialog`} onClick={() => push(Dialog, next)} />
      {has('panels') && (
        <>
          <Button name={`${title} panel`} onClick={() => push(Panel, next, { key: 'panel' })} />
          <Button name={`${title} popover`} onClick={() => push(Popover, next)} />
        </>
      )}
      {has('link') && (
        <ScreenLink to={Lazy} props={next} data-name={`${title} link`}>
          Link
        </ScreenLink>
      )}
      <Button name={`${title} close`} onClick={() => pop()} />
    </div>
  );
}

function PageBody({ title, level }: { title: string; level: string }) {
  return (
    <main data-title={title}>
      <h1 data-name={`${title} heading`}>{title}</h1>
      <Controls title={title} level={level} />
      <div className="rows" data-name={`${title} rows`}>
        {Array.from({ length: has('large') ? 300 : 20 }, (_, row) => (
          <div key={row}>
            Row <b>{row}</b>
          </div>
        ))}
      </div>
    </main>
  );
}

function PanelBody({ title, level, children }: { title: string; level: string; children?: ReactNode }) {
  return (
    <section data-title={title}>
      <h2 data-name={`${title} heading`}>{title}</h2>
      <Controls title={title} level={level}>
        {children}
      </Controls>
    </section>
  );
}

type Props = ScreenProps<{ level: string }>;

const Home = defineScreen(() => <PageBody title="Home" level="0" />, { name: 'Home', path: '/', title: 'Home' });

const Page = defineScreen(({ level }: Props) => <PageBody title={`Page${level}`} level={level} />, {
  name: 'Page',
  path: '/page/:level',
  title: ({ level }) => `Page${level}`,
});

const Lazy = lazyScreen(
  async () => {
    log.push('code');
    return ({ level }: Props) => <PageBody title="Lazy" level={level} />;
  },
  { name: 'Lazy', path: '/lazy/:level', preload: 'render', enter: async () => void log.push('data') },
);

const Dialog = defineScreen(({ level }: Props) => <PanelBody title={`Dialog${level}`} level={level} />, {
  name: 'Dialog',
  presentation: 'dialog',
});

const Panel = defineScreen(({ level }: Props) => <PanelBody title="Panel" level={level} />, {
  name: 'Panel',
  presentation: 'sheet',
  side: 'end',
  modal: false,
});

const Popover = defineScreen(
  ({ screen }: Props) => (
    <section data-title="Popover">
      <Button name="Popover first" />
      <Button name="Popover close" onClick={() => screen.close()} />
    </section>
  ),
  { name: 'Popover', presentation: 'popover', label: 'Popover', arrow: true },
);

const Form = defineScreen(
  function Form({ level }: Props) {
    const [hasButton, setHasButton] = useState(true);
    return (
      <PanelBody title="Form" level={level}>
        {/* oxlint-disable-next-line jsx-a11y/no-autofocus */}
        <input data-name="Form auto" aria-label="Form auto" autoFocus />
        {hasButton && <Button name="Form vanish" onClick={() => setHasButton(false)} />}
        <Button name="Form menu" popoverTarget="menu" />
        <div id="menu" popover="auto">
          Menu
        </div>
      </PanelBody>
    );
  },
  { name: 'Form', presentation: 'dialog' },
);

const Confirm = defineScreen(
  ({ screen }: ScreenProps<object, boolean>) => (
    <section data-title="Confirm">
      <h2>Confirm</h2>
      <Button name="Confirm stay" onClick={() => screen.close(false)} />
      <Button name="Confirm leave" onClick={() => screen.close(true)} />
    </section>
  ),
  { name: 'Confirm', presentation: 'dialog' },
);

const Guarded = defineScreen(
  function Guarded({ level }: Props) {
    const { push } = useScreens();
    useLeaveGuard(async () => (await push(Confirm)) === true);
    return <PageBody title="Guarded" level={level} />;
  },
  { name: 'Guarded', path: '/guarded/:level' },
);

/** It never finishes loading. */
const Slow = defineScreen((_props: Props) => null, { name: 'Slow', enter: () => new Promise<never>(() => {}) });

let endExit: (() => void) | undefined;

/** It stays on the page after it is closed, until `endExit` is called. */
const Lingering = defineScreen(({ level }: Props) => <PanelBody title="Lingering" level={level} />, {
  name: 'Lingering',
  exit: () => new Promise<void>((resolve) => (endExit = resolve)),
});

const Nested = defineScreen(
  (_props: Props) => (
    <ScreenStackProvider initial={<Page level="10" />}>
      <ScreenStackView contained transitions={has('moving')} />
    </ScreenStackProvider>
  ),
  { name: 'Nested' },
);

const Terms = defineScreen(
  ({ screen }: Props) => (
    <section data-title="Terms">
      <h2>Terms</h2>
      <div className="rows" data-name="Terms rows" />
      <Button name="Terms accept" onClick={() => screen.close()} />
    </section>
  ),
  { name: 'Terms', presentation: 'dialog' },
);

const screens = { Terms, Page, Dialog, Form, Guarded, Slow, Lingering, Nested };
const stack = createScreenStack({
  initial: has('host') ? undefined : <Home />,
  plugins: [
    popovers(),
    ...(has('controls') ? [directionalFocus(), gamepad()] : []),
    ...(has('history') ? [browserHistory(has('host') ? {} : { base, screens: [Home, Page, Guarded] })] : []),
  ],
});

const fixture = {
  base,
  log,
  errors,
  stack,
  pad: has('controls') ? plugInPad() : undefined,
  /** Opens a screen from code. */
  open(
    name: keyof typeof screens,
    level: number,
    options?: Pick<CallOptions, 'presentation' | 'dismissOn' | 'whenHidden'>,
  ) {
    return stack.push(screens[name], { level: String(level) }, options).shown;
  },
  /** Adds HTML after a named element, or at the end of `body`. */
  insert(html: string, after?: string) {
    if (after) fixture.find(after).insertAdjacentHTML('afterend', html);
    else document.body.insertAdjacentHTML('beforeend', html);
  },
  /** Opens a dialog, and focuses the home page's field when it hears the answer. */
  askThenFocus(route: 'await' | 'onResult', presentation: string) {
    const focus = () => fixture.find('Home field').focus();
    const opened = stack.push(
      Dialog,
      { level: '1' },
      { presentation, onResult: route === 'onResult' ? focus : undefined },
    );
    if (route === 'await') void opened.then(focus);
    return opened.shown;
  },
  endExit: () => endExit?.(),
  find: (name: string) => document.querySelector<HTMLElement>(`[data-name="${name}"]`)!,
};

declare global {
  var engineFixture: typeof fixture;
}
globalThis.engineFixture = fixture;

createRoot(document.getElementById('root')!).render(
  <div className={has('shell') ? 'with-shell' : undefined} style={has('trapped') ? { translate: '0 0' } : undefined}>
    {has('shell') && (
      <header>
        <Button name="Shell" />
      </header>
    )}
    <ScreenStackProvider stack={stack}>
      <ScreenStackView
        transitions={has('moving')}
        hud={
          <div className="hud">
            <Button name="Hud" />
          </div>
        }
      >
        {has('host') ? <PageBody title="Home" level="0" /> : undefined}
      </ScreenStackView>
    </ScreenStackProvider>
  </div>,
);
