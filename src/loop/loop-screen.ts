import {
  createScreen,
  type CurrentScreen,
  type Screen,
  type ScreenOperations,
  type ScreenOptions,
  type ScreenScope,
} from '../core/api.ts';
import type { Frame, FrameCallback, FramePass } from './loop.types.ts';

/** A frame, with all that a component would get from its props and hooks. */
export interface ScreenFrame<Props = object, Result = unknown, Data = unknown> extends Frame {
  readonly props: Props;
  /** Its `data` is what `enter` returned: the place for this entry's own state. */
  readonly screen: CurrentScreen<Result, Data>;
  /** The operations, as called from this screen. */
  readonly screens: ScreenOperations;
}

/** Options of `createLoopScreen`. */
export interface LoopScreenOptions<Props = object, Result = unknown, Data = unknown> extends ScreenOptions<
  Props,
  Data
> {
  name: string;
  /** Runs once a frame while the screen is not paused, top down. */
  update?(frame: ScreenFrame<Props, Result, Data>): void;
  /** Runs once a frame while the screen is visible, before any screen's `draw`. */
  drawBackground?(frame: ScreenFrame<Props, Result, Data>): void;
  /** Runs once a frame while the screen is visible, bottom up. */
  draw?(frame: ScreenFrame<Props, Result, Data>): void;
}

/**
 * Defines a screen that the frame loop updates and draws, for a game that runs without React.
 *
 * @example
 * const Level = createLoopScreen({
 *   name: 'Level',
 *   enter: () => ({ x: 0 }),
 *   update: ({ screen, delta }) => (screen.data.x += delta / 10),
 *   draw: ({ screen }) => pen.fillRect(screen.data.x, 0, 8, 8),
 * });
 */
export function createLoopScreen<Props = object, Result = unknown, Data = unknown>(
  options: LoopScreenOptions<Props, Result, Data>,
): Screen<Props, Result> {
  return createScreen<Props, Result, Data>(options);
}

/** What the entry's definition does in this pass, once it has entered. */
export function ownCallback({ layer, screen, screens }: ScreenScope, pass: FramePass): FrameCallback | undefined {
  if (!layer || !screen || (layer.phase !== 'shown' && layer.content === 'none')) return undefined;
  const { options, props } = layer.entry;
  const own = options as LoopScreenOptions;
  return own[pass] && ((frame) => own[pass]!({ ...frame, props, screen, screens }));
}
