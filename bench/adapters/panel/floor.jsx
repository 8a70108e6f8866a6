// The least that a screen beside a usable page costs with no library: a portal, and focus moved in and back.
import { useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { DialogBody, Screen } from '../../page/fixture.jsx';

/** `place` is given the pressed button, and returns the class and style of the screen's box. */
export function floor(place) {
  function Opener() {
    const [box, setBox] = useState();
    const previous = useRef(box);
    useLayoutEffect(() => {
      if (box !== previous.current)
        document.querySelector(box ? '#screen-1 input' : '#open-0').focus({ preventScroll: true });
      previous.current = box;
    }, [box]);
    return (
      <>
        <button id="open-0" onClick={(event) => setBox(place(event.currentTarget))}>
          Open
        </button>
        {box &&
          createPortal(
            <div {...box} role="dialog" aria-label="Rename">
              <DialogBody onClose={() => setBox(undefined)} />
            </div>,
            document.body,
          )}
      </>
    );
  }
  return { App: () => <Screen level={0} opener={<Opener />} />, movesFocus: true };
}

export default floor(() => ({ className: 'side-panel' }));
