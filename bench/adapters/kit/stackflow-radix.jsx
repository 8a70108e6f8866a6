// Only its bytes are measured: the peers' pages and dialogs.
export { default as dialog } from '../dialog/radix.jsx';
export { default as page } from '../page/stackflow.jsx';
