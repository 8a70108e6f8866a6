import './browser/popstate.ts';

export { backButton } from './back-button.ts';
export { browserHistory } from './browser-history.ts';
export type { BrowserHistoryOptions } from './plugin.ts';
export { ScreenLink, type ScreenLinkProps } from './screen-link.tsx';
export { useScreenUrls, type ScreenUrls } from './screen-urls.ts';
export { persist, type PersistOptions, type StackStorage } from './storage/persist.ts';
export { useLeaveCheck } from './use-leave-check.ts';
