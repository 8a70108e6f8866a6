import { expect } from 'vitest';
import { cdp } from 'vitest/browser';
import { frames } from '../input.tsx';
import { send } from './support.tsx';

interface TraceEvent {
  name: string;
  args: { elementCount?: number; beginData?: { frame: string }; data?: { frame: string; message?: string } };
}

const session = cdp() as unknown as { on(type: string, listener: (event: { value: TraceEvent[] }) => void): void };
const events: TraceEvent[] = [];
let onComplete: (value?: unknown) => void;
// Listeners that are added before Vitest has opened its session can miss their events.
await send('Browser.getVersion');
session.on('Tracing.dataCollected', ({ value }) => events.push(...value));
session.on('Tracing.tracingComplete', () => onComplete());

/** The most elements that one recalculation of styles took in during `action`, by Chromium's trace. */
export async function mostRestyled(action: () => Promise<unknown>) {
  events.length = 0;
  await send('Tracing.start', { traceConfig: { includedCategories: ['devtools.timeline'] } });
  // The page joins the trace a moment later.
  await frames();
  await action();
  // The trace covers the other tests' frames too.
  console.timeStamp('this frame');
  await frames();
  await Promise.all([new Promise((resolve) => (onComplete = resolve)), send('Tracing.end')]);
  const { frame } = events.find(({ args }) => args.data?.message === 'this frame')!.args.data!;
  const restyles = events.filter(({ name, args }) => name === 'UpdateLayoutTree' && args.beginData?.frame === frame);
  expect(restyles).not.toEqual([]);
  return Math.max(...restyles.map(({ args }) => args.elementCount ?? 0));
}
