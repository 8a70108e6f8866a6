export type { Entry } from './entry.ts';
export type {
  CallOptions,
  CurrentScreen,
  EventLike,
  LeaveGuard,
  LeaveOptions,
  Open,
  Opened,
  Reason,
  ScreenOperations,
} from './operations.types.ts';
export {
  dismiss,
  findDismissible,
  findPlugin,
  getLayers,
  getNestedStacks,
  getParentStack,
  getViewRoot,
  observe,
  refuseChanges,
  revealBelow,
  wouldRefuseUnload,
} from './plugin-tools.ts';
export { containsScreen, drawnEntries } from './queries.ts';
export { stackReducer, type Change, type ReducerState } from './reducer.ts';
export type { Direction, Layer } from './scene.ts';
export {
  createScreen,
  type DismissTrigger,
  type EnterTools,
  type LayerOptions,
  type Presentation,
  type Screen,
  type ScreenElement,
  type ScreenOptions,
  type Target,
} from './screen.ts';
export { createScreenStack } from './stack.ts';
export type { ScreenPlugin, ScreenStack, ScreenStatus, StackEvent, StackOptions, StackState } from './stack.types.ts';
export { createLoopScreen, type LoopScreenOptions, type ScreenFrame } from './loop-screen.ts';
export { createLoop } from './loop.ts';
export type { Frame, FrameCallback, Loop, LoopOptions } from './loop.types.ts';
export { applyPending, getHostIndex, listOpenScreens, reportError, type OpenScreen } from './mirror-tools.ts';
