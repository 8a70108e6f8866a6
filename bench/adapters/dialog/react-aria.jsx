import { Button, Dialog, DialogTrigger, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { DialogBody, Screen } from '../../page/fixture.jsx';

const Title = ({ children }) => <Heading slot="title">{children}</Heading>;

const Opener = ({ level }) => (
  <DialogTrigger>
    <Button id={`open-${level}`}>Open</Button>
    <ModalOverlay className="backdrop">
      <Modal className="panel">
        <Dialog>
          {({ close }) => (
            <DialogBody level={level + 1} opener={<Opener level={level + 1} />} Title={Title} onClose={close} />
          )}
        </Dialog>
      </Modal>
    </ModalOverlay>
  </DialogTrigger>
);

export default { App: () => <Screen level={0} opener={<Opener level={0} />} />, movesFocus: true, inert: true };
