import { useLeaveGuard, useScreens } from 'react-screen-stack';
import { Confirm } from 'react-screen-stack/dialogs';

/** Asks before a form with changes is left, whether by Escape, a button, Back or a link. */
export function useDiscardGuard(isDirty: boolean, title: string) {
  const { push } = useScreens();
  useLeaveGuard(
    () =>
      !isDirty ||
      push(Confirm, {
        title,
        message: 'What you have entered will be lost.',
        confirmLabel: 'Discard',
        cancelLabel: 'Keep editing',
        destructive: true,
      }),
  );
}
