// Only its bytes are measured: pages, dialogs, sheets, gestures, URLs, Confirm and popovers.
import 'react-screen-stack/styles.css';

export { defineScreen, ScreenStackProvider, ScreenStackView, useScreens } from 'react-screen-stack';
export { Confirm } from 'react-screen-stack/dialogs';
export { gestures } from 'react-screen-stack/gestures';
export { browserHistory } from 'react-screen-stack/history';
export { popovers } from 'react-screen-stack/popovers';
