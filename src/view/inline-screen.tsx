'use client';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Reason } from '../core/call.types.ts';
import type { Anchor, DismissTrigger, LayerOptions } from '../core/layer-options.ts';
import { openScreen } from '../core/operations.ts';
import { uncoverBeneath } from '../core/results.ts';
import { entryOf } from '../core/scope.ts';
import type { EntryScope } from '../core/store.types.ts';
import { withoutUndefined } from '../core/util.ts';
import { activeElement, elementOf, isPoint, isWithin } from '../dom/tree.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';
import { useScope } from '../react/scope.ts';
import { useLatest } from '../react/use-latest.ts';
import { InlineContent } from './inline-content.tsx';
import { anchorOf, attributesOf, Outlet, type LayerAttributes, type OutletProps } from './outlet.tsx';

/** Props of `InlineScreen`. The screen options are read when it opens, except `anchor` and the callbacks. `aria-*` and `data-*` go to its layer. */
export interface InlineScreenProps extends LayerOptions, LayerAttributes {
  /** Whether it is on the stack. */
  open: boolean;
  /** Runs when it leaves the stack for any cause but `open` turning false. Set `open` to false here. */
  onClose?: (result: unknown, reason: Reason, trigger?: DismissTrigger) => void;
  /** For messages and `data-screen`. Default: `'InlineScreen'`. */
  name?: string;
  children?: ReactNode;
}

/**
 * A screen that joins the stack like any other but renders from where it is written, so it sees local context and
 * live state. It is a dialog unless `presentation` says otherwise.
 *
 * @example
 * <InlineScreen open={isOpen} onClose={() => setIsOpen(false)}>…</InlineScreen>
 */
export function InlineScreen(props: InlineScreenProps): ReactNode {
  useScope('<InlineScreen>');
  // There are two when it is opened again before its exit animation has ended.
  const [openings, setOpenings] = useState({ keys: props.open ? [0] : [], last: 0, isOpen: props.open });
  const { keys, last, isOpen } = openings;
  if (isOpen && !props.open) setOpenings({ keys, last, isOpen: false });
  if (!isOpen && props.open) setOpenings({ keys: [...keys, last + 1], last: last + 1, isOpen: true });
  const forget = (key: number): void =>
    setOpenings((now) => ({ ...now, keys: now.keys.filter((kept) => kept !== key) }));
  return keys.map((key) => (
    <Opening key={key} {...props} open={props.open && key === last} onGone={() => forget(key)} />
  ));
}

function sortProps(props: LayerOptions): { options: LayerOptions; attributes: LayerAttributes } {
  const all = Object.entries(props);
  const isAttribute = ([key]: [string, unknown]): boolean => /^(aria|data)-/.test(key);
  return {
    options: Object.fromEntries(all.filter((prop) => !isAttribute(prop))),
    attributes: Object.fromEntries(all.filter(isAttribute)),
  };
}

function isSameAnchor(first: Anchor | null | undefined, second: Anchor | null | undefined): boolean {
  return isPoint(first) && isPoint(second) ? first.x === second.x && first.y === second.y : first === second;
}

/** Where the children are drawn. */
interface Slot {
  scope: EntryScope;
  /** It moves to the new layer when a hidden owner comes back, so that the children keep their state. */
  container: HTMLElement;
  /** Throws in the layer, whose boundary has the view's `errorView`. */
  fail(error: unknown): void;
}

/**
 * One time that an `InlineScreen` is open. React hides a portal with its owner, so while `Activity` or `Suspense` hides
 * the owner, this has no entry. It gets a new one, in the same place, when the owner is back.
 */
function Opening(props: InlineScreenProps & { onGone(): void }): ReactNode {
  const { open, onClose, onGone, children, name = 'InlineScreen', ...rest } = props;
  const { options, attributes } = sortProps(rest);
  const owner = useScope('<InlineScreen>');
  const latest = useLatest({ open, onClose, onGone, attributes, options: { ...options, name } });
  const [slot, setSlot] = useState<Slot>();
  const container = useRef<HTMLElement>(undefined);
  /** Its latest entry, and whether the stack has removed that for a cause of its own. */
  const entry = useRef({ id: '', isAnswered: false });
  /** How things stood when its owner was hidden. */
  const left = useRef<{ above: string[]; focused: HTMLElement | undefined }>(undefined);

  useLayoutEffect(() => {
    if (!open || entry.current.isAnswered) return undefined;
    const controller = new AbortController();
    const onMount: OutletProps['onMount'] = (outlet, rethrow) => {
      container.current ??= Object.assign(outlet.ownerDocument.createElement('div'), { className: 'rss-content' });
      // StrictMode calls a ref twice, and appending again would drop focus.
      if (!outlet.contains(container.current)) outlet.append(container.current);
      left.current?.focused?.focus({ preventScroll: true });
      const fail = (error: unknown): void => {
        setSlot(undefined);
        rethrow(error);
      };
      setSlot({ scope: owner.store.scopes.get(id)!, container: container.current, fail });
    };
    const { id, gone } = openScreen(owner, {
      type: 'push',
      target: (
        <Outlet onMount={onMount} attributes={latest.current.attributes} anchor={latest.current.options.anchor} />
      ),
      isInline: true,
      // An owner that is an `InlineScreen` too comes back after it, and belongs under it all the same.
      beneath: left.current?.above.filter((other) => other !== owner.id),
      options: {
        presentation: 'dialog',
        ...withoutUndefined(latest.current.options),
        returnFocus: latest.current.options.returnFocus && (() => elementOf(latest.current.options.returnFocus)),
        onSnap: (point) => latest.current.options.onSnap?.(point),
        whenHidden: 'keep',
        signal: controller.signal,
        onResult(...answer) {
          if (controller.signal.aborted) return;
          entry.current.isAnswered = true;
          latest.current.onClose?.(...answer);
        },
      },
    });
    entry.current.id = id;
    void gone.then(() => (entry.current.isAnswered || !latest.current.open) && latest.current.onGone());
    return () => {
      const ids = owner.store.state.entries.map((other) => other.id);
      const active = container.current && (activeElement(container.current.ownerDocument) as HTMLElement);
      const focused = isWithin(container.current, active) ? active : undefined;
      if (ids.includes(id)) left.current = { above: ids.slice(ids.indexOf(id) + 1), focused };
      // The commit that closes it may also bring an `autoFocus` for the page beneath.
      uncoverBeneath(owner.store, id);
      controller.abort();
    };
  }, [open, owner, latest]);

  useLayoutEffect(() => {
    const current = open && slot && entryOf(slot.scope);
    if (!current) return;
    // An inspector follows the selected row by rendering again.
    owner.store.view?.noteOpener(current.id);
    if (JSON.stringify(attributesOf(current)) !== JSON.stringify(attributes)) slot.scope.screen.update({ attributes });
    if (!isSameAnchor(anchorOf(current), options.anchor)) slot.scope.screen.update({ anchor: options.anchor });
  });

  // Hidden or unmounted, it has nothing left to draw, so its layer goes at once.
  useLayoutEffect(() => () => owner.store.dispatch({ type: 'departed', id: entry.current.id }), [owner]);
  useEffect(() => {
    // It was closed while its owner was hidden.
    if (!open && !owner.store.scopes.has(entry.current.id)) latest.current.onGone();
  }, [open, owner, latest]);

  if (!slot) return null;
  return createPortal(
    <InlineContent scope={slot.scope} container={slot.container} isOpen={open} onError={slot.fail}>
      {children}
    </InlineContent>,
    slot.container,
  );
}
