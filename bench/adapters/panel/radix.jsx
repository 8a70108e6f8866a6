import { useState } from 'react';
import * as Dialog from '@radix-ui/react-dialog';
import { DialogBody, Screen } from '../../page/fixture.jsx';

const stayOpen = (event) => event.preventDefault();

function Opener() {
  const [open, setOpen] = useState(false);
  return (
    <Dialog.Root modal={false} open={open} onOpenChange={setOpen}>
      <Dialog.Trigger id="open-0">Open</Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Content className="side-panel" aria-describedby={undefined} onInteractOutside={stayOpen}>
          <DialogBody Title={Dialog.Title} onClose={() => setOpen(false)} />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export default { App: () => <Screen level={0} opener={<Opener />} />, movesFocus: true };
