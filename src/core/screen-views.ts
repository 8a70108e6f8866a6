import type { Entry } from './entry.ts';
import { safely } from './errors.ts';
import { statusOf } from './machine/state.ts';
import { entryOf, isActive } from './scope.ts';
import type { EntryScope, Store } from './store.types.ts';
import { titleOf } from './titles.ts';

/** Returns a function to call after each change to the stack, or to one inside it. It tells `onScreenView` what is new. */
export function createViewReporter(store: Store): () => void {
  let seen: readonly EntryScope[] = [];
  let isDue = false;

  function report(): void {
    isDue = false;
    const isShowing = isActive(store) && store.snapshot.outsideStatus.isVisible;
    const pages = isShowing ? findPages(store) : [];
    // The user is between two pages, and may yet end on the one before.
    if (pages.some((page) => statusOf(page.store.state, page.id) !== 'open')) return;
    const added = pages.filter((page) => !seen.includes(page));
    seen = pages;
    for (const page of added) {
      const entry = entryOf(page)!;
      const title = safely(page.store, () => titleOf({ entry, data: page.screen.data, hasShown: true }));
      const view = { name: entry.name, url: urlOf(page, entry), title };
      safely(store, () => store.options.onScreenView?.(view));
    }
  }

  return () => {
    if (isDue || !store.options.onScreenView) return;
    isDue = true;
    // Nested stacks change one after another, and the user sees only the outcome.
    queueMicrotask(report);
  };
}

/** The top page, or those inside it. There are several only where stacks stand side by side. */
function findPages({ state, scopes, host, outside }: Store): EntryScope[] {
  const top = state.entries.findLast(({ traits }) => traits.isOpaque && !traits.isModal);
  const page = top && scopes.get(top.id)!;
  const inner = [...(page ?? host).nested, ...outside.nested]
    .filter((nested) => nested.view && isActive(nested))
    .flatMap(findPages);
  return inner.length || !page ? inner : [page];
}

function urlOf({ store }: EntryScope, entry: Entry): string | undefined {
  for (let at: Store | undefined = store; at; at = at.parent?.store) {
    for (const plugin of at.plugins.list()) {
      const url = safely(at, () => plugin.urlOf?.(entry, store.stack));
      if (url !== undefined) return url;
    }
  }
  const { location } = globalThis as { location?: { pathname: string; search: string; hash: string } };
  return location && location.pathname + location.search + location.hash;
}
