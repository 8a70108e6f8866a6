const listeners = /* @__PURE__ */ new WeakMap<object, (event: PopStateEvent) => void>();

// A router should not hear the traversals between a page and its dialogs: it would ask its blockers and reload its data.
// Firefox and WebKit call a window's capturing listeners first, but Chromium calls all in the order of adding. A router
// that is given this library's provider is made after this module has run, so this listener is added now. It does
// nothing until a plugin starts. package.json lists this file under `sideEffects`.
if (typeof window !== 'undefined') window.addEventListener('popstate', (event) => listeners.get(window)?.(event), true);

/** Hears `popstate` ahead of routers. Returns a function that stops it. */
export function listenFirst(listener: (event: PopStateEvent) => void): () => void {
  listeners.set(window, listener);
  return () => void listeners.delete(window);
}
