import { useState } from 'react';
import * as Dialog from '@radix-ui/react-dialog';
import { DialogBody, Screen } from '../../page/fixture.jsx';

function Opener({ level }) {
  const [open, setOpen] = useState(false);
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <Dialog.Trigger id={`open-${level}`}>Open</Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="backdrop" />
        <Dialog.Content className="panel" aria-describedby={undefined}>
          <DialogBody
            level={level + 1}
            opener={<Opener level={level + 1} />}
            Title={Dialog.Title}
            onClose={() => setOpen(false)}
          />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export default { App: () => <Screen level={0} opener={<Opener level={0} />} />, movesFocus: true };
