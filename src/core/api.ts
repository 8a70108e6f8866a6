// The core's public names. Plugins that ship with the library import them from here, as others do from `/core`.
export type { CallOptions, CurrentScreen, EventLike, LeaveGuard, LeaveOptions, Opened, Reason } from './call.types.ts';
export type { Entry } from './entry.ts';
export type {
  Anchor,
  DismissTrigger,
  LayerOptions,
  Placement,
  Presentation,
  ResponsivePresentation,
  ScreenElement,
} from './layer-options.ts';
export { backgroundOf, type Layer } from './layers.ts';
export type { Direction } from './machine/state.ts';
export * from './plugin-tools.ts';
export { containsScreen, drawnEntries } from './queries.ts';
export { stackReducer, type Change, type ReducerState } from './reducer.ts';
export {
  createScreen,
  type EnterTools,
  type Open,
  type Register,
  type Screen,
  type ScreenOperations,
  type ScreenOptions,
  type Target,
} from './screen.ts';
export { createScreenStack } from './stack.ts';
export type {
  ScreenPlugin,
  ScreenStack,
  ScreenStatus,
  ScreenView,
  StackEvent,
  StackOptions,
  StackState,
} from './stack.types.ts';
export type { Traits } from './traits.ts';
