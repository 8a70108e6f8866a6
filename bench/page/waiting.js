// Ways to wait that add as little as they can to the thread being measured.
const QUIET_MS = 100;
const TIMEOUT_MS = 30000;

export const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });

/** Resolves after the next frame's style, layout and paint, with what `test` said as it began. */
export const nextFrame = (test) =>
  new Promise((resolve) => {
    requestAnimationFrame(() => {
      const result = test?.();
      nextTask().then(() => resolve(result));
    });
  });

export async function until(step, describeFailure = () => 'the screen never changed') {
  const deadline = performance.now() + TIMEOUT_MS;
  while (!(await step())) if (performance.now() > deadline) throw new Error(describeFailure());
}

/**
 * Resolves once the document has stayed unchanged through a pause, an idle period and a frame. It sleeps on a timer
 * and asks for no frames meanwhile, so a subject pays for the frames that it causes and not for how long it takes.
 */
export async function quiet() {
  let hasChanged;
  const observer = new MutationObserver(() => (hasChanged = true));
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  await until(
    async () => {
      hasChanged = false;
      await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
      if (!hasChanged) await new Promise((resolve) => requestIdleCallback(resolve, { timeout: QUIET_MS }));
      if (!hasChanged) await nextFrame();
      return !hasChanged;
    },
    () => 'the document never stopped changing',
  );
  observer.disconnect();
}
