import { useState } from 'react';
import * as Popover from '@radix-ui/react-popover';
import { DialogBody, Screen } from '../../page/fixture.jsx';

function Opener() {
  const [open, setOpen] = useState(false);
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger id="open-0">Open</Popover.Trigger>
      <Popover.Portal>
        <Popover.Content className="popover" align="end" sideOffset={8} aria-label="Rename">
          <DialogBody onClose={() => setOpen(false)} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

export default { App: () => <Screen level={0} opener={<Opener />} />, movesFocus: true };
