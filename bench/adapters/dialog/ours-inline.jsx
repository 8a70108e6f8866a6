import { useState } from 'react';
import { InlineScreen, ScreenStackProvider, ScreenStackView } from 'react-screen-stack';
import 'react-screen-stack/styles.css';
import { DialogBody, Screen } from '../../page/fixture.jsx';

function Opener() {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button id="open-0" onClick={() => setOpen(true)}>
        Open
      </button>
      <InlineScreen open={open} onClose={close}>
        <DialogBody onClose={close} />
      </InlineScreen>
    </>
  );
}

const App = () => (
  <ScreenStackProvider initial={<Screen level={0} opener={<Opener />} />}>
    <ScreenStackView transitions={false} />
  </ScreenStackProvider>
);

export default { App, movesFocus: true, inert: true };
