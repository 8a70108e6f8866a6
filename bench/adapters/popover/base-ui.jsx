import { useState } from 'react';
import { Popover } from '@base-ui/react/popover';
import { DialogBody, Screen } from '../../page/fixture.jsx';

function Opener() {
  const [open, setOpen] = useState(false);
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger id="open-0">Open</Popover.Trigger>
      <Popover.Portal>
        <Popover.Positioner align="end" sideOffset={8}>
          <Popover.Popup className="popover">
            <DialogBody Title={Popover.Title} onClose={() => setOpen(false)} />
          </Popover.Popup>
        </Popover.Positioner>
      </Popover.Portal>
    </Popover.Root>
  );
}

export default { App: () => <Screen level={0} opener={<Opener />} />, movesFocus: true };
