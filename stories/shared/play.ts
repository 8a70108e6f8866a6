import { expect, waitFor, within } from 'storybook/test';

/** Retries an assertion, for long enough that a busy machine does not fail it. */
export function eventually<Value>(check: () => Value | Promise<Value>): Promise<Value> {
  return waitFor(check, { timeout: 10_000 });
}

/** Waits until the named screen is on top and has stopped moving. Returns queries for what is inside it. */
export function onTop(name: string, root: ParentNode = document, phase: 'shown' | 'loading' = 'shown') {
  return eventually(() => {
    const layer = root.querySelector<HTMLElement>(`[data-screen="${name}"][data-state=top][data-phase=${phase}]`);
    if (!layer) throw new Error(`${name} is not on top. The layers are: ${layers(root).join(', ')}.`);
    const isMoving = layer.getAnimations({ subtree: true }).some((motion) => motion instanceof CSSTransition);
    if (isMoving || root.querySelector('[data-state=leaving]')) throw new Error(`${name} is still moving.`);
    return within(layer);
  });
}

/** Waits until the layers are these, each as `name:state`, bottom first. */
export function expectLayers(expected: string[], root: ParentNode = document) {
  return eventually(() => expect(layers(root)).toEqual(expected));
}

function layers(root: ParentNode): string[] {
  return [...root.querySelectorAll<HTMLElement>('[data-screen]')].map(
    ({ dataset }) => `${dataset.screen}:${dataset.state}`,
  );
}
