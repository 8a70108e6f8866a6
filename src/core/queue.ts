import { notify, rootOf, safely, type Engine, type Request } from './engine.ts';
import { discard, type LiveEntry } from './live-entry.ts';

/** Records a change. Nothing happens to the stack until the next pass. */
export function enqueue(engine: Engine, request: Request): Promise<boolean> {
  return new Promise((resolve) => {
    request.resolve = resolve;
    const isBinding = request.reason === 'disposed' || request.reason === 'aborted' || request.change.type === 'update';
    // Nobody could answer a screen inside a host that has left, and an `exit` might wait for it.
    const isOrphan = request.added?.length && (engine.parent as LiveEntry | undefined)?.hasLeft;
    if (engine.isDisposed || isOrphan || (rootOf(engine).isRefusing && !isBinding)) return refuse(engine, request);
    engine.queue.push(request);
    engine.schedule();
  });
}

export function refuse(engine: Engine, { change, added = [], resolve }: Request, message?: string): void {
  notify(engine, engine.observers, { type: 'refused', change });
  if (message) safely(engine, () => engine.options.onRefused?.(message));
  for (const live of added) discard(live, engine.isDisposed ? 'disposed' : 'refused');
  resolve?.(false);
}
