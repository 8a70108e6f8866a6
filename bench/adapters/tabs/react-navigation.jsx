import { createBottomTabNavigator } from '@react-navigation/bottom-tabs';
import { NavigationContainer } from '@react-navigation/native';
import { Screen } from '../../page/fixture.jsx';

const Tabs = createBottomTabNavigator();
const screenOptions = { headerShown: false };

const Root = ({ navigation, route }) => (
  <Screen
    level={route.params.level}
    onOpen={() => navigation.navigate('Second')}
    onClose={() => navigation.navigate('First')}
  />
);

const App = () => (
  <div style={{ display: 'flex', height: '100%' }}>
    <NavigationContainer>
      <Tabs.Navigator screenOptions={screenOptions}>
        <Tabs.Screen name="First" component={Root} initialParams={{ level: 0 }} />
        <Tabs.Screen name="Second" component={Root} initialParams={{ level: 1 }} />
      </Tabs.Navigator>
    </NavigationContainer>
  </div>
);

export default { App };
