import { AppScreen, basicUIPlugin } from '@stackflow/plugin-basic-ui';
import '@stackflow/plugin-basic-ui/index.css';
import { basicRendererPlugin } from '@stackflow/plugin-renderer-basic';
import { stackflow } from '@stackflow/react';
import { config, Screen } from '../../page/fixture.jsx';

function Page({ params }) {
  const { push, pop } = useFlow();
  const level = Number(params.level ?? 0);
  return (
    <AppScreen>
      <Screen level={level} onOpen={() => push('Page', { level: String(level + 1) })} onClose={() => pop()} />
    </AppScreen>
  );
}

const { Stack, useFlow } = stackflow({
  transitionDuration: config.animated ? 250 : 0,
  activities: { Page },
  initialActivity: () => 'Page',
  plugins: [basicRendererPlugin(), basicUIPlugin({ theme: 'android' })],
});

export default { App: Stack };
