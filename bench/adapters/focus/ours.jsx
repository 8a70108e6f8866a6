import { ScreenStackProvider, ScreenStackView } from 'react-screen-stack';
import 'react-screen-stack/styles.css';
import { directionalFocus } from 'react-screen-stack/controls';
import { commandsFor, Wall } from './posters.jsx';

const App = () => (
  <ScreenStackProvider initial={<Wall />} plugins={[directionalFocus()]}>
    <ScreenStackView transitions={false} />
  </ScreenStackProvider>
);

export default { App, commands: commandsFor() };
