import { createScreenStack, ScreenStackProvider, ScreenStackView } from 'react-screen-stack';
import 'react-screen-stack/styles.css';
import { outsideReact, Screen } from '../../page/fixture.jsx';

const push = (level) => stack.push(<Page level={level} />);
const pop = () => stack.pop();

const Page = ({ level }) => (
  <Screen level={level} onOpen={outsideReact(() => push(level + 1))} onClose={outsideReact(pop)} />
);

const stack = createScreenStack({ initial: <Page level={0} />, maxDepth: 10000 });

const App = () => (
  <ScreenStackProvider stack={stack}>
    <ScreenStackView transitions={false} />
  </ScreenStackProvider>
);

export default { App, push, pop, movesFocus: true, inert: true };
