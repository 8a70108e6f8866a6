import { divide, type Parts } from './outside.ts';
import { noteScroll } from './scroll.ts';

/** A view's host page, as screens cover and uncover it. */
export interface Host {
  /** How it is divided, while it is covered but drawn. */
  parts?: Parts;
  /** Call before the screens change. */
  prepare(): void;
  /** Call after the DOM has changed. Returns what is left to do once the page is no longer blocked. */
  update(element: HTMLElement | undefined): (() => void) | undefined;
}

/** `onChange` hears that the parts are different, though no screen has come or gone. */
export function watchHost(root: HTMLElement, onChange: () => void): Host {
  let page: HTMLElement | undefined;
  let state: string | undefined;
  let restoreScroll: (() => void) | undefined;
  // What the page renders beside its live regions has to be blocked as it comes.
  const observer = new root.ownerDocument.defaultView!.MutationObserver(() => {
    divideAgain();
    onChange();
  });

  function divideAgain(): void {
    host.parts = state === 'covered' ? divide([page!]) : undefined;
    observer.disconnect();
    for (const element of host.parts?.split ?? []) observer.observe(element, { childList: true });
  }

  const host: Host = {
    prepare() {
      // Hiding a page that overflows the view collapses whatever scrolls it.
      if (page && state !== 'hidden' && !root.hasAttribute('data-contained')) restoreScroll = noteScroll(root);
    },
    update(element) {
      const previous = state;
      page = element;
      state = page?.dataset.state;
      if (state === previous) return undefined;
      divideAgain();
      return page && previous === 'hidden' ? restoreScroll : undefined;
    },
  };
  return host;
}
