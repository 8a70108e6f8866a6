'use client';
export type { Entry } from './core/entry.ts';
export type { CallOptions, CurrentScreen, LeaveGuard, LeaveOptions, Opened, Reason } from './core/call.types.ts';
export type { EnterTools, Register, Screen, ScreenOperations, ScreenOptions, Target } from './core/screen.ts';
export type {
  Anchor,
  DismissTrigger,
  LayerOptions,
  Placement,
  Presentation,
  ResponsivePresentation,
} from './core/layer-options.ts';
export { createScreenStack } from './core/stack.ts';
export type {
  ScreenPlugin,
  ScreenStack,
  ScreenStatus,
  ScreenView,
  StackOptions,
  StackState,
} from './core/stack.types.ts';
export { defineGenericScreen, defineScreen, type ScreenComponent, type ScreenProps } from './react/define-screen.tsx';
export {
  useCurrentScreen,
  useLeaveGuard,
  useLoadingProgress,
  useScreenEffect,
  useScreenResult,
  useScreens,
  useScreenStack,
  useScreenStatus,
  useStackState,
} from './react/hooks.ts';
export { lazyScreen } from './react/lazy-screen.tsx';
export { ScreenStackProvider, type ScreenStackProviderProps } from './react/provider.tsx';
export type { ScreenButtonProps, ScreenComponents, ScreenInputProps, ScreenPartProps } from './view/components.tsx';
export type { ErrorViewProps } from './view/error-view.tsx';
export { InlineScreen, type InlineScreenProps } from './view/inline-screen.tsx';
export { useScreenEvent, useScreenKeys, type KeyBindings } from './view/input-hooks.ts';
export type { PresentationProps, Presentations } from './view/presentations.tsx';
export type { ScreenTexts } from './view/texts.ts';
export { ScreenStackView, type ScreenStackViewProps } from './view/view.tsx';
export type { AddonProps, ViewPlugin } from './view/addons.ts';
