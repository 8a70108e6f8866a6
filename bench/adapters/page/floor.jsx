// The least that a page stack costs with no library: covered pages are undrawn and `inert`, and focus moves.
import { memo, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { Screen } from '../../page/fixture.jsx';

const StableScreen = memo(Screen);

const Layer = memo(({ covered, ...props }) => (
  <div className="layer" inert={covered} style={{ contentVisibility: covered ? 'hidden' : undefined }}>
    <StableScreen {...props} />
  </div>
));

export function App({ pushedRows }) {
  const [top, setTop] = useState(0);
  const actions = useMemo(() => ({ onOpen: () => setTop((n) => n + 1), onClose: () => setTop((n) => n - 1) }), []);
  const previous = useRef(top);
  useLayoutEffect(() => {
    const id = top > previous.current ? `close-${top}` : `open-${top}`;
    if (top !== previous.current) document.getElementById(id).focus({ preventScroll: true });
    previous.current = top;
  }, [top]);
  return Array.from({ length: top + 1 }, (_, level) => (
    <Layer key={level} level={level} covered={level < top} rows={level ? pushedRows : undefined} {...actions} />
  ));
}

export default { App, movesFocus: true, inert: true };
