import { useEffect, useRef } from 'react';
import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens, type ScreenProps } from 'react-screen-stack';
import { Page } from '../shared/demo.tsx';
import './panels.css';

const Announcement = defineScreen(
  function Announcement({ topic, title, text, screen }: ScreenProps<{ topic: string; title: string; text: string }>) {
    return (
      <div className="column">
        <p className="eyebrow">{topic}</p>
        <h2>{title}</h2>
        {/* A screen reader reads the marked text after the dialog's name. */}
        <p className="muted" data-screen-description>
          {text}
        </p>
        <button className="primary" onClick={screen.close}>
          Got it
        </button>
      </div>
    );
  },
  { presentation: 'dialog' },
);

/** Stands for a part of the app that has something to say, and knows nothing of the other parts. */
function Feature({ topic, title, text }: { topic: string; title: string; text: string }) {
  const { push } = useScreens();
  const replay = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    const controller = new AbortController();
    // No press opened it, so `returnFocus` says where focus goes afterwards.
    push(Announcement, { topic, title, text }, { queue: 'news', returnFocus: replay, signal: controller.signal });
    return () => controller.abort();
  }, [push, topic, title, text]);

  return (
    <div className="card row">
      <h2 className="apart">{topic}</h2>
      <button ref={replay} onClick={() => push(Announcement, { topic, title, text }, { queue: 'news' })}>
        Show {topic.toLowerCase()} news
      </button>
    </div>
  );
}

export function App() {
  return (
    <ScreenStackProvider>
      <ScreenStackView>
        <Page title="Welcome back" hint="Three parts of this page each push a dialog as they mount. They take turns.">
          <Feature topic="Billing" title="Your trial ends on Friday" text="Add a card to keep your projects." />
          <Feature topic="Product" title="Boards have arrived" text="Drag tasks between columns in any project." />
          <Feature topic="Service" title="Upkeep on Sunday" text="Projects are read-only from 02:00 to 03:00." />
        </Page>
      </ScreenStackView>
    </ScreenStackProvider>
  );
}
