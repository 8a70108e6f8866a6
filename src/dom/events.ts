export function targetOf(event: Event): HTMLElement {
  return event.composedPath()[0] as HTMLElement;
}

export type Listen = <Type extends keyof HTMLElementEventMap | keyof WindowEventMap>(
  types: readonly Type[],
  listener: (event: (HTMLElementEventMap & WindowEventMap)[Type]) => void,
  options?: AddEventListenerOptions,
) => void;

/** Adds listeners to `target`, and what removes them to `stops`. They capture unless given options. */
export function listenOn(target: EventTarget, stops: (() => void)[]): Listen {
  return (types, listener, options = { capture: true }) => {
    for (const type of types) {
      target.addEventListener(type, listener as EventListener, options);
      stops.push(() => target.removeEventListener(type, listener as EventListener, options));
    }
  };
}

export function stopAll(stops: (() => void)[]): void {
  for (const stop of stops.splice(0)) stop();
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A background tab has no frames, so a paint is not awaited for longer than this. */
const PAINT_TIMEOUT = 200;

/** Calls `callback` in a task after the next paint. Returns a function that cancels it. */
export function afterPaint(window: Window, callback: () => void): () => void {
  let timer = window.setTimeout(run, PAINT_TIMEOUT);
  const frame = window.requestAnimationFrame(() => {
    window.clearTimeout(timer);
    timer = window.setTimeout(run);
  });
  function cancel(): void {
    window.cancelAnimationFrame(frame);
    window.clearTimeout(timer);
  }
  function run(): void {
    cancel();
    callback();
  }
  return cancel;
}
