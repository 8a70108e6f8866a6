/** How long past its due time an animation gets to report its end. */
const GRACE = 100;

/**
 * Calls `done` when the animations of a layer and its chrome are over. A timer backs them up, because an animation
 * that is paused, or runs in a hidden tab, may never report. Returns a function that cancels the wait.
 */
export function afterMotion(layer: Element, done: () => void): (() => void) | undefined {
  const isInContent = ({ effect }: Animation): boolean =>
    layer.contains((effect as KeyframeEffect).target?.closest('.rss-content') ?? null);
  const endOf = ({ effect }: Animation): number => Number(effect?.getComputedTiming().endTime);
  // jsdom has no animations.
  const running = (layer.getAnimations?.({ subtree: true }) ?? []).filter(
    (animation) => endOf(animation) < Infinity && !isInContent(animation),
  );
  if (!running.length) {
    done();
    return undefined;
  }

  let isWaiting = true;
  const cancel = (): void => {
    isWaiting = false;
    clearTimeout(timer);
  };
  const finish = (): void => {
    if (isWaiting) done();
    cancel();
  };
  const timer = setTimeout(finish, Math.max(...running.map(endOf)) + GRACE);
  void Promise.allSettled(running.map(({ finished }) => finished)).then(finish);
  return cancel;
}

/** Sets `data-moving`, which turns a layer's transitions on. With `'soon'`, it has nothing to draw yet. */
export function markMotion(layer: Element, motion: 'soon' | 'now' | undefined): void {
  if (motion) layer.setAttribute('data-moving', motion === 'soon' ? motion : '');
  else layer.removeAttribute('data-moving');
}
