'use client';
import { useEffect, useMemo, useRef, useState, type CSSProperties, type KeyboardEvent, type ReactElement } from 'react';
import { safely } from '../core/errors.ts';
import { dismiss } from '../core/plugin-tools.ts';
import { entryOf } from '../core/scope.ts';
import type { EntryScope } from '../core/store.types.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';
import { useScope } from '../react/scope.ts';
import type { AddonProps } from '../view/addons.ts';
import { useTexts } from '../view/texts.ts';
import { axisOf, clamp, isVerticalSide, type Side } from './axis.ts';
import { followDrag } from './drag.ts';
import { gripOf } from './grip.ts';
import { watchDrags, type Follower, type Press } from './input.ts';
import { scrollingOf } from './scrolling.ts';
import { createSurface, type Hold } from './surface.ts';

/** The handle lies along the edge that faces into the view. */
const PLACES: Record<Side, CSSProperties> = {
  top: { inset: 'auto 0 0', width: 60, height: 24 },
  bottom: { inset: '0 0 auto', width: 60, height: 24 },
  left: { inset: '0 0 0 auto', width: 24, height: 60 },
  right: { inset: '0 auto 0 0', width: 24, height: 60 },
  start: { insetBlock: 0, insetInlineEnd: 0, width: 24, height: 60 },
  end: { insetBlock: 0, insetInlineStart: 0, width: 24, height: 60 },
};

const isFraction = (snap: number): boolean => snap > 0 && snap <= 1;

/** Makes a sheet draggable, and draws the handle with which a keyboard or a single tap does the same. */
export function SheetHandle(props: AddonProps & { side: Side }): ReactElement | null {
  const { side, transitions } = props;
  const { id, name, options } = props.layer.entry;
  const { snapPoints, dismissOn } = options;
  const isDismissible = dismissOn.includes('drag');
  const scope = useScope('A sheet') as EntryScope;
  const { stack } = scope.store;
  const texts = useTexts();
  // Compared as text, so that a new array of the same points leaves the sheet where it is.
  const written = String(snapPoints ?? '');
  const listed = useMemo(() => (written ? written.split(',').map(Number) : []), [written]);
  const snaps = useMemo(() => [...new Set(listed.filter(isFraction))].sort((a, b) => a - b), [listed]);
  const opening = Math.max(snaps.indexOf(listed.find(isFraction)!), 0);
  const [stop, setStop] = useState(opening);
  const handle = useRef<HTMLDivElement & HTMLButtonElement>(null);
  /** The snap point that `onSnap` knows of. */
  const heard = useRef<number>(undefined);
  const moveTo = useRef<(stop: number) => void>(undefined);

  useEffect(() => {
    if (listed.every(isFraction)) return;
    console.error(`${name} has the snapPoints ${written}. Use numbers above 0 and up to 1; others are ignored.`);
  }, [name, listed, written]);

  // Before paint, so that the sheet comes in at its snap point.
  useLayoutEffect(() => {
    const layer = handle.current?.closest<HTMLElement>('.rss-layer');
    const panel = handle.current?.closest<HTMLElement>('[data-screen-panel],.rss-layer');
    if (!layer || !panel) return undefined;
    // Chrome that marks no panel has nothing to drag.
    handle.current!.hidden = panel === layer;
    if (panel === layer) return undefined;
    const surface = createSurface({ layer, element: panel, side, snaps, transitions });
    const listening = new AbortController();
    let current = snaps.includes(scope.snapPoint!) ? snaps.indexOf(scope.snapPoint!) : opening;

    function note(next: number): void {
      current = next;
      setStop(next);
      const point = snaps[next];
      scope.snapPoint = point;
      if (point === undefined) return;
      panel!.dataset.snap = String(point);
      const before = heard.current ?? snaps[opening];
      heard.current = point;
      if (point !== before) safely(scope.store, () => entryOf(scope)?.options.onSnap?.(point));
    }

    function settle(held: Hold, next: number): void {
      held.release(next);
      note(next);
    }

    function begin(press: Press): Follower | undefined {
      const axis = axisOf(layer!, side);
      const grip = layer!.dataset.state === 'top' && gripOf(press, axis);
      if (!grip) return undefined;
      const scrolling = scrollingOf(grip === 'handle' || press.isMouse ? [] : press.path, axis);
      const canGrow = current < snaps.length - 1;
      return followDrag(press, { stack, id, axis, scrolling, isDismissible, canGrow, home: current, hold, settle });
    }

    const { hold } = surface;
    surface.rest(current);
    note(current);
    moveTo.current = (next) => settle(hold(), next);
    scope.moveSheet = (point) => snaps.includes(point) && settle(hold(), snaps.indexOf(point));
    watchDrags(panel, begin, listening.signal);
    return () => {
      listening.abort();
      scope.moveSheet = undefined;
      surface.clear();
      delete panel.dataset.snap;
    };
  }, [scope, stack, id, side, snaps, opening, isDismissible, transitions]);

  const close = (): void => void dismiss(stack, 'drag', { id });
  const last = snaps.length - 1;

  function onKeyDown(event: KeyboardEvent): void {
    const { isVertical, sign } = axisOf(event.currentTarget, side);
    const [forward, backward] = isVertical ? ['ArrowDown', 'ArrowUp'] : ['ArrowRight', 'ArrowLeft'];
    const next = { [forward]: stop - sign, [backward]: stop + sign, Home: 0, End: last }[event.key];
    if (next === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // A held key stops at the lowest snap point.
    if (next < 0 && isDismissible && !event.repeat) close();
    else moveTo.current?.(clamp(next, 0, last));
  }

  const shared = { ref: handle, className: 'rss-handle', style: PLACES[side], 'data-screen-handle': '' };
  if (snaps.length > 1) {
    const percent = (index: number): number => Math.round(snaps[Math.min(index, last)]! * 100);
    return (
      <div
        {...shared}
        role="slider"
        tabIndex={0}
        aria-label={texts.resize ?? 'Sheet size'}
        aria-orientation={isVerticalSide(side) ? 'vertical' : 'horizontal'}
        aria-valuemin={percent(0)}
        aria-valuemax={percent(last)}
        aria-valuenow={percent(stop)}
        onKeyDown={onKeyDown}
        onClick={() => moveTo.current?.((stop + 1) % snaps.length)}
      />
    );
  }
  if (isDismissible) return <button {...shared} type="button" aria-label={texts.close} onClick={close} />;
  // One snap point still has to size the panel, which is found from here.
  return snaps.length ? <div ref={handle} style={{ display: 'none' }} /> : null;
}
