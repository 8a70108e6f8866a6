import type { CallOptions } from '../core/call.types.ts';
import type { StackOptions } from '../core/stack.types.ts';
import type { ScreenStackViewProps } from '../view/view.tsx';

/** The stack that a test or a story puts around a screen. */
export interface ScreenSetup<Result = unknown, Props = unknown> {
  /** Props of the provider, such as `context`, `plugins`, or `initial` for screens beneath this one. */
  provider?: StackOptions;
  /** Props of the view, such as `texts` or `presentations`. */
  view?: ScreenStackViewProps;
  /** Options of the `push` that opens the screen, such as `onResult`. */
  call?: CallOptions<Result, Props>;
}
