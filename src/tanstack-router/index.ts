export { RouterBridge } from './bridge.ts';
