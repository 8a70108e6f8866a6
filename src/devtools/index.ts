export { describeStack } from './describe-stack.ts';
export { ScreenStackInspector, type ScreenStackInspectorProps } from './inspector.tsx';
