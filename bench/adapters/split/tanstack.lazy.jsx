import { useLoaderData } from '@tanstack/react-router';
import { Screen } from '../../page/fixture.jsx';

export default function Order() {
  return <Screen level={useLoaderData({ from: '/order' }).level} />;
}
