export { browserHistory, type BrowserHistoryOptions } from './browser-history.ts';
export { persist, type PersistOptions, type StackStorage } from './persist.ts';
export { ScreenLink, type ScreenLinkProps } from './screen-link.tsx';
export { useScreenUrls, type ScreenUrls } from './screen-urls.ts';
