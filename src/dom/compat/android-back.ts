import type { Listen } from '../events.ts';

interface CloseWatcher {
  onclose: (() => void) | null;
  destroy(): void;
}

/**
 * Hears Android's back gesture through a single `CloseWatcher`: with one for each dialog, the browser may close several
 * at once. Returns a function that turns it on and off.
 */
export function watchSystemBack(window: Window, listen: Listen, goBack: () => void): (isOn: boolean) => void {
  const { CloseWatcher } = window as { CloseWatcher?: new () => CloseWatcher };
  let watcher: CloseWatcher | undefined;
  let isEscapeDown = false;
  listen(['keydown', 'keyup'], ({ key, type }) => (isEscapeDown = key === 'Escape' && type === 'keydown'));

  return function turn(isOn) {
    if (isOn === !!watcher || !CloseWatcher) return;
    watcher?.destroy();
    watcher = isOn ? new CloseWatcher() : undefined;
    if (!watcher) return;
    watcher.onclose = () => {
      watcher = undefined;
      turn(true);
      // An Escape that reaches the watcher is one that we chose to leave alone.
      if (!isEscapeDown) goBack();
    };
  };
}
