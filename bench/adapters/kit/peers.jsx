// Only its bytes are measured. It is one bundle, so what the libraries share counts once.
export { default as NiceModal } from '@ebay/nice-modal-react';
export { historySyncPlugin } from '@stackflow/plugin-history-sync';
export { default as dialog } from '../dialog/radix.jsx';
export { default as page } from '../page/stackflow.jsx';
export { default as popover } from '../popover/radix.jsx';
export { default as sheet } from '../sheet/vaul.jsx';
