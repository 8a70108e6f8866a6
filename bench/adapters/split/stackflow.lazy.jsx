import { AppScreen } from '@stackflow/plugin-basic-ui';
import { useLoaderData } from '@stackflow/react/future';
import { Screen } from '../../page/fixture.jsx';

export default function Order() {
  return (
    <AppScreen>
      <Screen level={useLoaderData().level} />
    </AppScreen>
  );
}
