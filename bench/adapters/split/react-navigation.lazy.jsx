import { Screen } from '../../page/fixture.jsx';

export default function Content({ order }) {
  return order ? <Screen level={order.level} /> : null;
}
