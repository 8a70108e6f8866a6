import { useState } from 'react';
import { Drawer } from 'vaul';
import { DialogBody, Screen } from '../../page/fixture.jsx';

function Opener() {
  const [open, setOpen] = useState(false);
  return (
    <Drawer.Root open={open} onOpenChange={setOpen}>
      <Drawer.Trigger id="open-0">Open</Drawer.Trigger>
      <Drawer.Portal>
        <Drawer.Overlay className="backdrop" />
        <Drawer.Content className="sheet" aria-describedby={undefined}>
          <DialogBody Title={Drawer.Title} onClose={() => setOpen(false)} />
        </Drawer.Content>
      </Drawer.Portal>
    </Drawer.Root>
  );
}

export default { App: () => <Screen level={0} opener={<Opener />} /> };
