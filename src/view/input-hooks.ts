'use client';
import { useEffect } from 'react';
import { createKeybindingsHandler } from 'tinykeys';
import { entryOf, screenStatusOf } from '../core/scope.ts';
import type { Scope, Store } from '../core/store.types.ts';
import { hasModalInside } from '../core/tree.ts';
import { isTyping } from '../dom/keys.ts';
import { findLayerManager, layerManagerOf } from '../dom/layer-manager.ts';
import { useScope } from '../react/scope.ts';
import { useLatest } from '../react/use-latest.ts';

/** Shortcuts by key or chord, in tinykeys' notation: `'i'`, `'Shift+?'`, `'$mod+s'`, `'g h'`. */
export type KeyBindings = Readonly<Record<string, ((event: KeyboardEvent) => unknown) | undefined>>;

export function documentOf(store: Store): Document {
  return (store.view?.root as Element | undefined)?.ownerDocument ?? document;
}

/** The events that the browser sends to where focus is. */
const FOLLOWS_FOCUS = /^(key|copy|cut|paste|beforeinput|composition)/;

/** A panel has the keys while it holds focus, and the screen beneath has them while no panel does. So it is with a list and its detail. */
function holdsFocus(scope: Scope | undefined): boolean {
  if (!scope) return true;
  const { id, store } = scope;
  const ownId = entryOf(scope)?.traits.isModeless ? id : undefined;
  return (!id || (store.view?.findFocusedPanel() === ownId && isInFocusedPane(scope))) && holdsFocus(store.parent);
}

function isInFocusedPane({ id, store }: Scope): boolean {
  const pane = store.findLayer(id)?.pane;
  return !pane || store.snapshot.emptyDetail === 'top' || (pane === 'list') === store.view?.isListFocused();
}

/** Whether `event` is meant for what is rendered in `scope`. With no event, whether a key would be. */
export function isFor(scope: Scope, event?: Event): boolean {
  const { store } = scope;
  if (!scope.id) return store.parent ? screenStatusOf(scope).isTop : true;
  if (!screenStatusOf(scope).isTop) return false;
  if (event && findLayerManager(documentOf(store))?.input.presses.isSpent(event)) return false;
  if ((!event || FOLLOWS_FOCUS.test(event.type)) && !holdsFocus(scope)) return false;
  return store.view?.hasKeys() !== false && !hasModalInside(store);
}

/** The innermost screen gets a key first, and the hud last. */
export function rankOf({ id, store }: Scope): number {
  return (id ? 1 : 0) + (store.parent ? 2 + rankOf(store.parent) : 0);
}

/**
 * Shortcuts that fire only while the screen is on top, and beside panels only in the one that holds focus; in `hud` or beside the view they are always on. A key that is
 * handled is not typed, and keys that type or edit stay quiet while the user is in a field.
 *
 * @example
 * useScreenKeys({ i: () => push(Inventory), '$mod+s': save });
 */
export function useScreenKeys(bindings: KeyBindings): void {
  const scope = useScope('useScreenKeys()');
  const latest = useLatest(bindings);
  const chords = JSON.stringify(Object.keys(bindings));
  useEffect(() => {
    const { input } = layerManagerOf(documentOf(scope.store));
    let event: KeyboardEvent;
    const run = (chord: string) => () => {
      const action = latest.current[chord];
      if (!action || event.defaultPrevented) return;
      event.preventDefault();
      if (event.key === 'Escape') input.presses.spend(event);
      action(event);
    };
    const match = createKeybindingsHandler(
      Object.fromEntries((JSON.parse(chords) as string[]).map((chord) => [chord, run(chord)])),
    );
    return input.addShortcuts(rankOf(scope), (pressed) => {
      event = pressed;
      if (!isFor(scope, event) || isTyping(event)) return;
      // tinykeys takes only this window's events, and the view may be in an iframe.
      match(pressed instanceof KeyboardEvent ? event : new KeyboardEvent(event.type, event));
    });
  }, [scope, latest, chords]);
}

type EventOf<Type> = Type extends keyof WindowEventMap
  ? WindowEventMap[Type]
  : Type extends keyof DocumentEventMap
    ? DocumentEventMap[Type]
    : Event;

/**
 * Listens to any event only while the screen is on top. Name the target as `'window'` or `'document'` in code that also
 * renders on a server.
 */
export function useScreenEvent<Type extends keyof WindowEventMap | keyof DocumentEventMap | (string & {})>(
  target: EventTarget | { readonly current: EventTarget | null } | 'window' | 'document' | null | undefined,
  type: Type,
  listener: (event: EventOf<Type>) => unknown,
  options?: { capture?: boolean; passive?: boolean },
): void {
  const scope = useScope('useScreenEvent()');
  const latest = useLatest(listener);
  const { capture, passive } = options ?? {};
  useEffect(() => {
    const document = documentOf(scope.store);
    const named = typeof target === 'string' ? (target === 'window' ? document.defaultView : document) : target;
    const source = named && !('addEventListener' in named) ? named.current : named;
    const hear = (event: Event): unknown => isFor(scope, event) && latest.current(event as EventOf<Type>);
    source?.addEventListener(type, hear, { capture, passive });
    return () => source?.removeEventListener(type, hear, { capture });
  }, [scope, latest, target, type, capture, passive]);
}
