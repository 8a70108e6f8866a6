type Method = 'pushState' | 'replaceState' | 'go' | 'back' | 'forward';
type Call = (...args: unknown[]) => void;

/** No event tells of another's write or traversal before it happens, so the methods of `history` are wrapped. */
export function wrapMethod(name: Method, wrapper: (call: Call, args: unknown[]) => void, signal: AbortSignal): void {
  const original = history[name];
  const call: Call = (...args) => Reflect.apply(original, history, args);
  const wrapped: Call = (...args) => (signal.aborted ? call(...args) : wrapper(call, args));
  history[name] = wrapped;
  signal.addEventListener('abort', () => {
    // If a router has wrapped it since, it stays in place and passes calls on.
    if (history[name] !== wrapped) return;
    if (original === History.prototype[name]) Reflect.deleteProperty(history, name);
    else Object.assign(history, { [name]: original });
  });
}
