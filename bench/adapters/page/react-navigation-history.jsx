import { App } from './react-navigation.jsx';

const linking = {
  prefixes: [],
  config: { screens: { Home: '', Page: { path: 'level/:level', parse: { level: Number } } } },
};

export default { App: () => <App linking={linking} /> };
