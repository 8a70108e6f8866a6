import { popovers } from 'react-screen-stack/popovers';
import { ours } from '../panel/ours.jsx';

export default ours((anchor) => ({ presentation: 'popover', anchor, placement: 'bottom-end' }), [popovers()]);
