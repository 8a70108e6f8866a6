import { useRef, useState } from 'react';
import { ScreenStackProvider, ScreenStackView, useScreens, type Opened, type StackState } from 'react-screen-stack';
import { ScreenStackInspector } from 'react-screen-stack/devtools';
import './playground.css';
import { Draft, Hint, Home, Page, PickColor, Report, Wizard } from './screens.tsx';

export function Playground({ transitions }: { transitions: boolean }) {
  const [refusal, setRefusal] = useState('');
  const [hasHome, setHasHome] = useState(true);

  function onChange({ entries }: StackState) {
    setRefusal('');
    setHasHome(entries[0]?.name === 'Home');
  }

  return (
    // Only Home is kept as the last screen. A dialog that was opened on an empty stack must be able to close.
    <ScreenStackProvider initial={<Home />} keepLast={hasHome} onRefused={setRefusal} onChange={onChange}>
      <div className="play">
        <header>
          <h1>react-screen-stack</h1>
          <p>One stack for pages, dialogs and sheets. Press an operation and watch the stack.</p>
        </header>
        <Operations />
        <main>
          <div className="play-device">
            <ScreenStackView contained transitions={transitions} />
          </div>
          <p role="status">{refusal}</p>
        </main>
        <ScreenStackInspector className="play-inspector" />
      </div>
    </ScreenStackProvider>
  );
}

function Operations() {
  const { push, replace, pop, popTo, reset, back } = useScreens();
  const pages = useRef(0);
  const lastPage = useRef<Opened<number, { number: number }>>(undefined);
  const next = () => ({ number: ++pages.current });

  return (
    <section className="play-operations" aria-label="Operations">
      <h2>Open</h2>
      <Operation code="push(Page)" run={() => (lastPage.current = push(Page, next()))} label="Page" />
      <Operation code="push(PickColor)" run={() => push(PickColor)} label="Dialog" />
      <Operation
        code="presentation: 'sheet'"
        run={() => push(PickColor, {}, { presentation: 'sheet' })}
        label="Sheet"
      />
      <Operation code="push(Hint)" run={() => push(Hint)} label="Overlay" />
      <Operation code="async enter()" run={() => push(Report)} label="Slow page" />
      <Operation code="useLeaveGuard()" run={() => push(Draft)} label="Guarded page" />
      <Operation code="push(Wizard)" run={() => push(Wizard)} label="Nested stack" />
      <Operation code="clearStack: true" run={() => push(Page, next(), { clearStack: true })} label="Page alone" />

      <h2>Close</h2>
      <Operation code="pop('done')" run={() => pop('done')} label="Pop" />
      <Operation code="count: 2" run={() => pop(undefined, { count: 2 })} label="Pop two" />
      <Operation code="popTo(Home)" run={() => popTo(Home)} label="Pop to Home" />
      <Operation code="back()" run={back} label="Back" />

      <h2>Change</h2>
      <Operation code="replace(Page)" run={() => (lastPage.current = replace(Page, next()))} label="Replace" />
      <Operation code="opened.update()" run={() => lastPage.current?.update(next())} label="Renumber" />
      <Operation code="reset(<Home />)" run={() => reset(<Home />)} label="Start over" />
      <Operation code="reset()" run={() => reset()} label="Empty" />
      <Operation code="push; push; pop" run={() => [push(Page, next()), push(PickColor), pop()]} label="In one turn" />
    </section>
  );
}

function Operation({ label, code, run }: { label: string; code: string; run: () => unknown }) {
  return (
    <button type="button" onClick={run}>
      <b>{label}</b> <code>{code}</code>
    </button>
  );
}
