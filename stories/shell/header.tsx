import { useState } from 'react';
import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens, type ScreenTexts } from 'react-screen-stack';
import { gestures } from 'react-screen-stack/gestures';
import { ScreenHeader } from 'react-screen-stack/header';
import { Choices } from '../shared/demo.tsx';
import './motion.css';

const SECTIONS: Record<string, string[]> = {
  Settings: ['General', 'Notifications', 'Privacy and security'],
  General: ['About', 'Language and region', 'Storage'],
  'Privacy and security': ['Location', 'Passwords and passkeys'],
};

function Links({ items = [] }: { items?: string[] }) {
  const { push } = useScreens();
  return <Choices items={items} onChoose={(name) => push(Section, { name })} />;
}

const Settings = defineScreen(
  function Settings() {
    const [query, setQuery] = useState('');
    return (
      <>
        <ScreenHeader>
          <div className="header-search">
            <input
              type="search"
              aria-label="Search"
              placeholder="Search"
              onChange={(event) => setQuery(event.target.value)}
            />
          </div>
        </ScreenHeader>
        <div className="page">
          <Links items={SECTIONS.Settings!.filter((item) => item.toLowerCase().includes(query.toLowerCase()))} />
        </div>
      </>
    );
  },
  { title: 'Settings' },
);

const Section = defineScreen(
  function Section({ name }: { name: string }) {
    const { popTo } = useScreens();
    return (
      <>
        <ScreenHeader actions={<button onClick={() => popTo(Settings)}>Done</button>} />
        <div className="page">
          <Links items={SECTIONS[name]} />
          <p className="muted">Drag from the edge of the page. This bar shows how far in the page is.</p>
          <div className="progress-bar" data-screen-progress="" />
        </div>
      </>
    );
  },
  { title: ({ name }) => name, transition: 'ios' },
);

export const App = ({ texts }: { texts?: Partial<ScreenTexts> }) => (
  <ScreenStackProvider initial={<Settings />} plugins={[gestures({ mouseSwipe: true })]}>
    <ScreenStackView texts={texts} />
  </ScreenStackProvider>
);
