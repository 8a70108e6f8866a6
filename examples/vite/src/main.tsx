import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ScreenStackProvider, ScreenStackView } from 'react-screen-stack';
import { browserHistory } from 'react-screen-stack/history';
import 'react-screen-stack/styles.css';
import { Home, NotFound, Order, Orders } from './screens.tsx';

const plugins = [browserHistory({ screens: [Home, Orders, Order], notFound: NotFound })];

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <ScreenStackProvider initial={<Home />} plugins={plugins}>
      <ScreenStackView />
    </ScreenStackProvider>
  </StrictMode>,
);
