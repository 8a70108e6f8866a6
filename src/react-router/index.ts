export { RouterBridge } from './bridge.tsx';
