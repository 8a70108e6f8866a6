import { NavigationContainer } from '@react-navigation/native';
import { createStackNavigator } from '@react-navigation/stack';
import { config, Screen } from '../../page/fixture.jsx';

const Stack = createStackNavigator();
const screenOptions = { animation: config.animated ? 'slide_from_right' : 'none', headerShown: false };

function Page({ navigation, route }) {
  const level = route.params?.level ?? 0;
  return (
    <Screen
      level={level}
      onOpen={() => navigation.push('Page', { level: level + 1 })}
      onClose={() => navigation.pop()}
    />
  );
}

export const App = ({ page = Page, ...containerProps }) => (
  <div style={{ display: 'flex', height: '100%' }}>
    <NavigationContainer {...containerProps}>
      <Stack.Navigator screenOptions={screenOptions}>
        <Stack.Screen name="Home" component={page} />
        <Stack.Screen name="Page" component={page} />
      </Stack.Navigator>
    </NavigationContainer>
  </div>
);

export default { App };
