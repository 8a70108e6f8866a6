'use client';
import { useEffect, useMemo } from 'react';
import { findPlugin } from '../core/api.ts';
import { safely } from '../core/errors.ts';
import type { Scope } from '../core/store.types.ts';
import { addTo } from '../core/util.ts';
import { useScreenEffect } from '../react/hooks.ts';
import { useScope } from '../react/scope.ts';
import { useLatest } from '../react/use-latest.ts';
import { documentOf, isFor, rankOf } from '../view/input-hooks.ts';
import { controlsOf, type ButtonListener } from './controls.ts';
import type { Press } from './pad-polling.ts';
import { BUTTONS, CENTERED, type GamepadButton, type PadReading, type Stick } from './pad-reading.ts';
import { GAMEPAD } from './plugins.ts';

/** What an action of `useScreenButtons` is told. Like any event, it is no result, so `start: screen.close` is safe. */
export interface ButtonPress extends KeyboardEvent {
  readonly button: GamepadButton;
  /** The pad's `index`, which tells players apart. */
  readonly pad: number;
}

/** Actions by button. */
export type ButtonBindings = { readonly [Button in GamepadButton]?: ((press: ButtonPress) => unknown) | undefined };

/** The pads as they are now. The object keeps its identity, so read its fields in each update. */
export interface GamepadState {
  /** The buttons that went down while the screen was on top, and are still down. */
  readonly held: ReadonlySet<GamepadButton>;
  readonly leftStick: Stick;
  readonly rightStick: Stick;
  /** How far each trigger is pulled, from 0 to 1. */
  readonly leftTrigger: number;
  readonly rightTrigger: number;
}

function usePadScope(caller: string): Scope {
  const scope = useScope(caller);
  if (!findPlugin(scope.store.stack, GAMEPAD)) {
    throw new Error(`${caller} found no gamepad plugin. Add gamepad() to the plugins of a <ScreenStackProvider>.`);
  }
  return scope;
}

function listen(scope: Scope, listener: ButtonListener): () => void {
  return addTo(controlsOf(documentOf(scope.store)).listeners, listener);
}

/**
 * Actions for a pad's buttons, which fire while the screen is on top, as shortcuts do. A button that is bound does
 * nothing else: `a` presses no control, and `b` does not go back.
 *
 * @example
 * useScreenButtons({ start: () => push(Pause), a: jump });
 */
export function useScreenButtons(bindings: ButtonBindings): void {
  const scope = usePadScope('useScreenButtons()');
  const latest = useLatest(bindings);
  const unknown = Object.keys(bindings).find((name) => !BUTTONS.includes(name as GamepadButton));
  if (unknown) {
    throw new TypeError(`useScreenButtons() knows no button "${unknown}". Use one of ${BUTTONS.join(', ')}.`);
  }
  useEffect(() => {
    function onDown(press: Press, event: KeyboardEvent): boolean {
      const action = latest.current[press.button];
      if (!action || !isFor(scope, event)) return false;
      safely(scope.store, () => action(Object.assign(event, press)));
      return true;
    }
    return listen(scope, { rank: rankOf(scope), onDown });
  }, [scope, latest]);
}

/**
 * The held buttons and the sticks, for an update to read: of the pad with this `index`, or else of all pads together.
 * All is at rest while the screen is covered. It never causes a render.
 *
 * @example
 * const pad = useGamepad();
 * useScreenUpdate(({ delta }) => move(pad.leftStick.x * delta, pad.held.has('x')));
 */
export function useGamepad(index?: number): GamepadState {
  const scope = usePadScope('useGamepad()');
  const { state, listener, releaseAll } = useMemo(() => trackPads(scope, index), [scope, index]);
  useEffect(() => listen(scope, listener), [scope, listener]);
  useScreenEffect(() => releaseAll, [releaseAll], { while: 'top' });
  return state;
}

function trackPads(
  scope: Scope,
  index: number | undefined,
): { state: GamepadState; listener: ButtonListener; releaseAll: () => void } {
  const presses = new Set<Press>();
  const held = new Set<GamepadButton>();
  const isWanted = (pad: number): boolean => index === undefined || pad === index;

  function read(): PadReading[] {
    // There is no document on a server.
    const readings = scope.store.view && controlsOf(documentOf(scope.store)).readings();
    if (!readings?.size || !isFor(scope)) return [];
    return [...readings].filter(([pad]) => isWanted(pad)).map(([, reading]) => reading);
  }
  const lengthOf = ({ x, y }: Stick): number => Math.hypot(x, y);
  const stick = (name: 'leftStick' | 'rightStick'): Stick =>
    read().reduce((most, { [name]: one }) => (lengthOf(one) > lengthOf(most) ? one : most), CENTERED);
  const trigger = (name: 'leftTrigger' | 'rightTrigger'): number => Math.max(0, ...read().map((pad) => pad[name]));

  return {
    state: {
      held,
      get leftStick() {
        return stick('leftStick');
      },
      get rightStick() {
        return stick('rightStick');
      },
      get leftTrigger() {
        return trigger('leftTrigger');
      },
      get rightTrigger() {
        return trigger('rightTrigger');
      },
    },
    listener: {
      // It only watches, so it comes before any action that may take the press.
      rank: Number.MAX_SAFE_INTEGER,
      onDown(press, event) {
        if (!event.repeat && isWanted(press.pad) && isFor(scope, event)) {
          presses.add(press);
          held.add(press.button);
        }
        return false;
      },
      onUp(press) {
        presses.delete(press);
        if (![...presses].some(({ button }) => button === press.button)) held.delete(press.button);
      },
    },
    releaseAll() {
      presses.clear();
      held.clear();
    },
  };
}
