import { AppScreen, basicUIPlugin } from '@stackflow/plugin-basic-ui';
import '@stackflow/plugin-basic-ui/index.css';
import { basicRendererPlugin } from '@stackflow/plugin-renderer-basic';
import { stackflow } from '@stackflow/react';
import { outsideReact, Screen } from '../../page/fixture.jsx';

const push = (level) => actions.push('Page', { level: String(level) });
const pop = () => actions.pop();

function Page({ params }) {
  const level = Number(params.level ?? 0);
  return (
    <AppScreen>
      <Screen level={level} onOpen={outsideReact(() => push(level + 1))} onClose={outsideReact(pop)} />
    </AppScreen>
  );
}

const { Stack, actions } = stackflow({
  transitionDuration: 0,
  activities: { Page },
  initialActivity: () => 'Page',
  plugins: [basicRendererPlugin(), basicUIPlugin({ theme: 'android' })],
});

export default { App: Stack, push, pop };
