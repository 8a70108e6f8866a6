import { Screen } from '../../page/fixture.jsx';

export default function Order({ screen }) {
  return <Screen level={screen.data.level} />;
}
