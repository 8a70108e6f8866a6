import { ScreenStackProvider, ScreenStackView } from 'react-screen-stack';
import ours, { Page } from './ours.jsx';

const App = () => (
  <ScreenStackProvider>
    <ScreenStackView transitions={false}>
      <Page />
    </ScreenStackView>
  </ScreenStackProvider>
);

export default { ...ours, App };
