import { safely } from '../core/errors.ts';
import { HOST_ID } from '../core/machine/state.ts';
import { indexUnderPanels } from '../core/queries.ts';
import { entryOf, findScope, isEntryScope, screenStatusOf } from '../core/scope.ts';
import type { EntryScope, Scope } from '../core/store.types.ts';
import { titleOf } from '../core/titles.ts';
import { showingIn } from '../core/tree.ts';

/** The titles that headers were given as text. They name the screens that have no `title` or `label`. */
export const headerTitles: WeakMap<Scope, string> = new WeakMap();

/** A screen's `title`, else its `label`. */
export function nameOf(scope: Scope): string | undefined {
  const current = scope.store.state.byId.get(scope.id!);
  if (!current) return undefined;
  const { entry, status, leftAs, data } = current;
  const { label } = entry.options;
  return safely(
    scope.store,
    () =>
      titleOf({ entry, data, hasShown: (leftAs ?? status) === 'open' }) ??
      (typeof label === 'function' ? label(entry.props) : label),
  );
}

/** The page that a back button in `scope` closes: its own, or at the bottom of a nested stack the one that holds that. */
export function findClosed(scope: Scope | undefined): EntryScope | undefined {
  if (!scope) return undefined;
  if (isEntryScope(scope)) {
    const traits = entryOf(scope)?.traits;
    if (!traits || traits.isModal || traits.isModeless) return undefined;
    if (screenStatusOf(scope).canGoBack) return traits.dismissOn.includes('back') ? scope : undefined;
    // The first detail of a split view leaves that to the list beside it.
    if (scope.store.findLayer(scope.id)?.pane === 'detail') return undefined;
  }
  return findClosed(scope.store.parent);
}

/** The name of what shows once this page has closed. */
export function nameBeneath({ store, id }: EntryScope): string | undefined {
  const { entries } = store.state;
  const index = entries.findLastIndex((entry) => entry.id === id);
  return innermostName(findScope(store, entries[indexUnderPanels(entries, index)]?.id ?? HOST_ID)!);
}

/** A screen that holds a stack, as tabs do, goes by the page that shows in there. */
function innermostName(scope: Scope): string | undefined {
  for (const store of showingIn(scope)) {
    const page = store.state.entries.findLast(({ traits }) => traits.isOpaque);
    const name = innermostName(findScope(store, page?.id ?? HOST_ID)!);
    if (name) return name;
  }
  return nameOf(scope) || headerTitles.get(scope);
}
