import { memo, useMemo } from 'react';
import { defineScreen, ScreenStackProvider, ScreenStackView } from 'react-screen-stack';
import 'react-screen-stack/styles.css';
import { defineTabs, useTabs } from 'react-screen-stack/tabs';
import { Screen } from '../../page/fixture.jsx';

const StableScreen = memo(Screen);

// `useTabs` renders its caller on each switch, which the fixture would count against a bystander.
function Root({ level }) {
  const { select } = useTabs();
  const actions = useMemo(() => ({ onOpen: () => select('second'), onClose: () => select('first') }), [select]);
  return <StableScreen level={level} {...actions} />;
}

const tabAt = (level) => ({ screens: [defineScreen(() => <Root level={level} />, { name: `Root${level}` })] });
const Main = defineTabs({ first: tabAt(0), second: tabAt(1) }, { name: 'Main' });

const App = () => (
  <ScreenStackProvider initial={<Main />}>
    <ScreenStackView transitions={false} />
  </ScreenStackProvider>
);

export default { App, movesFocus: true };
