import type { Meta, StoryObj } from '@storybook/react-vite';
import { toast } from 'sonner';
import { expect, waitFor, within } from 'storybook/test';
import { eventually } from '../shared/play.ts';
import { Admin } from './admin.tsx';

const meta = {
  title: 'Admin table',
  component: Admin,
  args: { transitions: false },
  // Sonner keeps its toasts in a module, where they would outlive the story.
  beforeEach: () => () => void toast.dismiss(),
} satisfies Meta<typeof Admin>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Colors can be judged only once a toast has faded in. */
async function toastShows(element: HTMLElement) {
  await waitFor(() => expect(getComputedStyle(element.closest('li')!).opacity).toBe('1'), { timeout: 10_000 });
}

export const Inventory: Story = { args: { transitions: true } };

export const EditWithAPicker: Story = {
  async play({ canvas, userEvent }) {
    const edit = canvas.getByRole('button', { name: 'Edit Wool runner' });
    await userEvent.click(edit);
    await userEvent.type(await canvas.findByLabelText('Name'), ', long');
    await userEvent.click(canvas.getByRole('button', { name: /Warehouse: Porto/ }));
    await userEvent.click(await canvas.findByRole('button', { name: /^Lyon/ }));
    await waitFor(() => expect(canvas.getByRole('button', { name: /Warehouse: Lyon/ })).toHaveFocus());
    await userEvent.click(canvas.getByRole('button', { name: 'Save' }));
    await waitFor(() => expect(edit).toHaveFocus());
    await waitFor(() => expect(edit.closest('tr')).toHaveTextContent(/Wool runner, long.*Lyon/));
    await toastShows(await canvas.findByText('Saved Wool runner, long'));
  },
};

export const DiscardGuard: Story = {
  async play({ canvas, userEvent }) {
    const edit = canvas.getByRole('button', { name: 'Edit Wall shelf' });
    await userEvent.click(edit);
    const name = await canvas.findByLabelText('Name');
    await userEvent.type(name, ' XL{Escape}');
    await userEvent.click(await canvas.findByRole('button', { name: 'Keep editing' }));
    await waitFor(() => expect(name).toHaveFocus());
    await expect(name).toHaveValue('Wall shelf XL');
    await userEvent.keyboard('{Escape}');
    await userEvent.click(await canvas.findByRole('button', { name: 'Discard' }));
    await waitFor(() => expect(edit).toHaveFocus());
    await expect(canvas.queryByRole('dialog')).toBeNull();
    await expect(edit.closest('tr')).not.toHaveTextContent('XL');
  },
};

export const UndoOverADialog: Story = {
  async play({ canvas, userEvent }) {
    const edit = canvas.getByRole('button', { name: 'Edit Linen throw' });
    await userEvent.click(edit);
    await userEvent.type(await canvas.findByLabelText('In stock'), '00{Enter}');
    await waitFor(() => expect(edit.closest('tr')).toHaveTextContent('500'));
    await userEvent.click(canvas.getByRole('button', { name: 'Edit Wall shelf' }));
    const dialog = await canvas.findByRole('dialog');
    const undo = await canvas.findByRole('button', { name: 'Undo' });
    await waitFor(() => expect(edit.closest('[inert]')).not.toBeNull());
    await expect(undo.closest('[inert]')).toBeNull();
    await userEvent.click(undo);
    await waitFor(() => expect(edit.closest('tr')).toHaveTextContent('5 left'));
    await waitFor(() => expect(undo).not.toBeInTheDocument(), { timeout: 10_000 });
    await expect(dialog).toBeVisible();
  },
};

export const ConfirmADelete: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Delete Stoneware mug' }));
    await userEvent.click(within(await canvas.findByRole('alertdialog')).getByRole('button', { name: 'Delete' }));
    await toastShows(await canvas.findByText('Deleted Stoneware mug', {}, { timeout: 10_000 }));
    await expect(canvas.queryByText('MUG-517')).toBeNull();
  },
};

export const UndoTakesBackTheLatestSaveAlone: Story = {
  async play({ canvas, userEvent }) {
    const edit = canvas.getByRole('button', { name: 'Edit Linen throw' });
    const row = edit.closest('tr');
    await userEvent.click(edit);
    await userEvent.type(await canvas.findByLabelText('In stock'), '00{Enter}');
    const firstUndo = await canvas.findByRole('button', { name: 'Undo' });
    await userEvent.click(edit);
    await userEvent.type(await canvas.findByLabelText('Name'), ', grey');
    // Sonner keeps its toasts while the pointer is on one, so only the app can take this one away.
    await userEvent.hover(firstUndo);
    await userEvent.keyboard('{Enter}');
    await eventually(() => expect(firstUndo).not.toBeInTheDocument());
    await userEvent.click(canvas.getByRole('button', { name: 'Undo' }));
    await eventually(() => expect(row).not.toHaveTextContent('grey'));
    await expect(row).toHaveTextContent('500');
    await eventually(() => expect(canvas.queryByRole('button', { name: 'Undo' })).toBeNull());
  },
};

export const AnOpenEditorDoesNotBringBackWhatWasUndone: Story = {
  async play({ canvas, userEvent }) {
    const edit = canvas.getByRole('button', { name: 'Edit Linen throw' });
    await userEvent.click(edit);
    await userEvent.type(await canvas.findByLabelText('In stock'), '00{Enter}');
    const undo = await canvas.findByRole('button', { name: 'Undo' });
    await userEvent.click(edit);
    const name = await canvas.findByLabelText('Name');
    await userEvent.click(undo);
    await eventually(() => expect(undo).not.toBeInTheDocument());
    await userEvent.type(name, ', grey{Enter}');
    await toastShows(await canvas.findByText('Saved Linen throw, grey'));
    await expect(edit.closest('tr')).toHaveTextContent(/Linen throw, grey.*5 left/);
  },
};

export const SpacesAreNoName: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Edit Wall shelf' }));
    const name = await canvas.findByLabelText('Name');
    await userEvent.clear(name);
    await userEvent.type(name, '   ');
    await userEvent.click(canvas.getByRole('button', { name: 'Save' }));
    await expect(name).toBeInvalid();
    await expect(name).toBeVisible();
  },
};
