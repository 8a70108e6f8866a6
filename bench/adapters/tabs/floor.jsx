// The least that tabs cost with no library: a tab that is left is undrawn and keeps its layout, and focus moves.
import { memo, useLayoutEffect, useMemo, useState } from 'react';
import { Screen } from '../../page/fixture.jsx';

const StableScreen = memo(Screen);

function App() {
  const [current, setCurrent] = useState(0);
  const actions = useMemo(() => ({ onOpen: () => setCurrent(1), onClose: () => setCurrent(0) }), []);
  useLayoutEffect(() => {
    document.getElementById(current ? 'close-1' : 'open-0').focus({ preventScroll: true });
  }, [current]);
  return [0, 1].map((level) => (
    <div
      key={level}
      className="layer"
      style={level === current ? undefined : { contentVisibility: 'hidden', zIndex: -1 }}
    >
      <StableScreen level={level} {...actions} />
    </div>
  ));
}

export default { App, movesFocus: true };
