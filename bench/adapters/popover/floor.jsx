// The least that a popover costs with no library: its button is measured once. It neither follows nor flips.
import { floor } from '../panel/floor.jsx';

export default floor((button) => {
  const { right, bottom } = button.getBoundingClientRect();
  return { className: 'popover', style: { position: 'fixed', top: bottom + 8, left: right, translate: '-100%' } };
});
