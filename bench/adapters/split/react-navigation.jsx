// React Navigation has no loaders, and its `Link` does not preload. The screen fetches from outside its lazy part, which
// is its best case: code and data load side by side, and the data's update ends React's hold on the fallback.
import { lazy, Suspense, useEffect, useState } from 'react';
import { Link, NavigationContainer } from '@react-navigation/native';
import { createStackNavigator } from '@react-navigation/stack';
import { Screen } from '../../page/fixture.jsx';
import { fetchOrder } from '../../page/order.js';

const Stack = createStackNavigator();
const linking = { prefixes: [], config: { screens: { Home: '', Order: 'order' } } };
const Content = lazy(() => import('./react-navigation.lazy.jsx'));

function Order() {
  const [order, setOrder] = useState();
  useEffect(() => void fetchOrder().then(setOrder), []);
  return (
    <Suspense>
      <Content order={order} />
    </Suspense>
  );
}

const link = (
  <Link id="open-0" screen="Order">
    Open
  </Link>
);
const Home = () => <Screen level={0} opener={link} />;

const App = () => (
  <div style={{ display: 'flex', height: '100%' }}>
    <NavigationContainer linking={linking}>
      <Stack.Navigator screenOptions={{ animation: 'none', headerShown: false }}>
        <Stack.Screen name="Home" component={Home} />
        <Stack.Screen name="Order" component={Order} />
      </Stack.Navigator>
    </NavigationContainer>
  </div>
);

export default { App };
