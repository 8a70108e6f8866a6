import type { Meta } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { useScreens, useScreenStatus } from 'react-screen-stack';
import './demo.css';

/** Spread into a story's meta: the demo look, and the app's source in the Code panel. */
export function demo(source: string): Pick<Meta, 'decorators' | 'parameters'> {
  return {
    decorators: [
      (Story) => (
        <div className="demo">
          <Story />
        </div>
      ),
    ],
    parameters: { docs: { codePanel: true, source: { code: source, language: 'tsx' } } },
  };
}

/** A page's frame: its heading, and a Back button when there is somewhere to go back to. */
export function Page({ title, hint, children }: { title: string; hint?: ReactNode; children?: ReactNode }) {
  const { pop } = useScreens();
  const { canGoBack } = useScreenStatus();
  return (
    <div className="page">
      <div className="row">
        {canGoBack && (
          <button aria-label="Back" onClick={pop}>
            ←
          </button>
        )}
        <h1>{title}</h1>
      </div>
      {hint && <p className="muted">{hint}</p>}
      {children}
    </div>
  );
}

/** A list of things to open or to choose from. */
export function Choices<Item extends string>(props: { items: readonly Item[]; onChoose(item: Item): void }) {
  return (
    <ul className="list">
      {props.items.map((item) => (
        <li key={item}>
          <button onClick={() => props.onChoose(item)}>
            {item}
            <span className="muted" aria-hidden>
              ›
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
