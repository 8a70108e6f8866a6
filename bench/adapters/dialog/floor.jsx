// The least that a modal dialog costs with no library: `inert` on the page, and focus moved in and back.
import { memo, useCallback, useLayoutEffect, useRef, useState } from 'react';
import { DialogBody, Screen } from '../../page/fixture.jsx';

const StableScreen = memo(Screen);

function App() {
  const [open, setOpen] = useState(false);
  const onOpen = useCallback(() => setOpen(true), []);
  const previous = useRef(open);
  useLayoutEffect(() => {
    if (open !== previous.current)
      document.querySelector(open ? '#screen-1 input' : '#open-0').focus({ preventScroll: true });
    previous.current = open;
  }, [open]);
  return (
    <>
      <div inert={open}>
        <StableScreen level={0} onOpen={onOpen} />
      </div>
      {open && (
        <>
          <div className="backdrop" />
          <div className="panel" role="dialog" aria-label="Rename">
            <DialogBody onClose={() => setOpen(false)} />
          </div>
        </>
      )}
    </>
  );
}

export default { App, movesFocus: true, inert: true };
