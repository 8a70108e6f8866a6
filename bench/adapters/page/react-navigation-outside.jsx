import { createNavigationContainerRef, StackActions } from '@react-navigation/native';
import { outsideReact, Screen } from '../../page/fixture.jsx';
import { App } from './react-navigation.jsx';

const navigation = createNavigationContainerRef();
const push = (level) => navigation.dispatch(StackActions.push('Page', { level }));
const pop = () => navigation.dispatch(StackActions.pop());

function Page({ route }) {
  const level = route.params?.level ?? 0;
  return <Screen level={level} onOpen={outsideReact(() => push(level + 1))} onClose={outsideReact(pop)} />;
}

export default { App: () => <App ref={navigation} page={Page} />, push, pop };
