'use client';
import { memo, useState, type HTMLAttributes, type ReactElement } from 'react';
import type { ScreenStack } from '../core/stack.types.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';
import { useScreenStack } from '../react/hooks.ts';
import { Plates } from './plates.tsx';
import { recordTurns, type Line, type Turn } from './record.ts';
import { STYLES } from './styles.ts';

/** Props of `ScreenStackInspector`. Those of a `section` go to its root. */
export interface ScreenStackInspectorProps extends Omit<HTMLAttributes<HTMLElement>, 'children'> {
  /** The stack to inspect. Default: the nearest provider's. */
  stack?: ScreenStack;
  /** How many turns the log keeps. Default: 100. */
  maxTurns?: number;
}

/**
 * Shows a stack as plates, with its pending changes and a log of operations and results that can be stepped through.
 * It only reads. Put it beside the view or in its `hud`; it stays usable under a dialog.
 */
export function ScreenStackInspector({ stack, ...props }: ScreenStackInspectorProps): ReactElement {
  return stack ? <Inspector stack={stack} {...props} /> : <NearestInspector {...props} />;
}

function NearestInspector(props: ScreenStackInspectorProps): ReactElement {
  return <Inspector {...props} stack={useScreenStack()} />;
}

/** The stack's last turns, oldest first. */
function useTurns(stack: ScreenStack, maxTurns: number): Turn[] {
  if (!(maxTurns >= 1)) throw new RangeError(`The inspector cannot keep ${maxTurns} turns. Set maxTurns to 1 or more.`);
  const [turns, setTurns] = useState<Turn[]>([]);
  useLayoutEffect(
    () =>
      recordTurns(stack, (turn) =>
        setTurns((known) => [...known.filter(({ number }) => number < turn.number), turn].slice(-maxTurns)),
      ),
    [stack, maxTurns],
  );
  return turns;
}

function Inspector(props: ScreenStackInspectorProps & { stack: ScreenStack }): ReactElement {
  const { stack, maxTurns = 100, className, nonce, ...sectionProps } = props;
  const turns = useTurns(stack, maxTurns);
  const [chosen, choose] = useState<number>();
  const latest = turns.at(-1);
  // A chosen turn that has dropped out of the log gives way to the oldest one left.
  const shown = chosen === undefined ? latest : (turns.find(({ number }) => number >= chosen) ?? latest);
  const index = shown ? turns.indexOf(shown) : 0;
  const step = (label: string, to: Turn | undefined): ReactElement => (
    <button type="button" aria-disabled={!to} onClick={() => to && choose(to === latest ? undefined : to.number)}>
      {label}
    </button>
  );

  return (
    <section
      aria-label="Screen stack inspector"
      {...sectionProps}
      className={className ? `rssi ${className}` : 'rssi'}
      data-screen-ignore=""
    >
      <style nonce={nonce}>{STYLES}</style>
      <div className="rssi-row">
        <b>Stack</b>
        <span className="rssi-note">{chosen === undefined ? 'live' : `after turn ${shown?.number}`}</span>
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      <div className="rssi-scroller" role="group" aria-label="Plates" tabIndex={0}>
        {shown && <Plates snapshot={shown.snapshot} label="Screens, top first" />}
      </div>
      <div className="rssi-row">
        <b>Log</b>
        <span className="rssi-note" />
        {step('Earlier', turns[index - 1])}
        {step('Later', turns[index + 1])}
        <button type="button" aria-pressed={chosen === undefined} onClick={() => choose(undefined)}>
          Live
        </button>
      </div>
      <ol className="rssi-scroller" aria-label="Turns, newest first">
        {turns.toReversed().map((turn) => (
          <TurnRow
            key={turn.number}
            number={turn.number}
            lines={turn.lines}
            omitted={turn.omitted}
            isShown={turn === shown}
            choose={choose}
          />
        ))}
      </ol>
    </section>
  );
}

const TurnRow = /* @__PURE__ */ memo(function TurnRow(props: {
  number: number;
  lines: Line[];
  omitted: number;
  isShown: boolean;
  choose: (number: number) => void;
}): ReactElement {
  const { number, lines, omitted, isShown, choose } = props;
  return (
    <li>
      <button type="button" className="rssi-turn" aria-current={isShown} onClick={() => choose(number)}>
        <span className="rssi-note">{number}</span>
        {lines.map(({ type, text, isNested }, index) => (
          <code key={index} data-type={type}>{` ${isNested ? 'nested: ' : ''}${text}`}</code>
        ))}
        {omitted > 0 && <code>{` … ${omitted} more`}</code>}
        {!lines.length && <code> start</code>}
      </button>
    </li>
  );
});
