export { renderScreen, type RenderedScreen, type RenderScreenOptions } from './render-screen.tsx';
