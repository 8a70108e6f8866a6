import { ScreenStackProvider, ScreenStackView, useScreens } from 'react-screen-stack';
import 'react-screen-stack/styles.css';
import { createLoop, useScreenDraw, useScreenUpdate } from 'react-screen-stack/loop';
import { config, Screen } from '../../page/fixture.jsx';

const loop = createLoop({ manual: true });
let callbacks = 0;
const count = () => {
  callbacks++;
};

function Page({ level }) {
  const { push } = useScreens();
  useScreenUpdate(count);
  useScreenDraw(count);
  return <Screen level={level} onOpen={() => push(<Page level={level + 1} />, { pauseBelow: config.pauseBelow })} />;
}

function step() {
  callbacks = 0;
  loop.step(16);
  return callbacks;
}

const App = () => (
  <ScreenStackProvider initial={<Page level={0} />} plugins={[loop]}>
    <ScreenStackView transitions={false} />
  </ScreenStackProvider>
);

export default { App, step };
