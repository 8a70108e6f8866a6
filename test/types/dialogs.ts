import type { CurrentScreen, ScreenOperations, ScreenStackViewProps } from 'react-screen-stack';
import { Alert, Confirm, Prompt, useDialogAction } from 'react-screen-stack/dialogs';
import { expectTypeOf } from 'vitest';
import { z } from 'zod';

declare const push: ScreenOperations['push'];

expectTypeOf(await push(Alert, { title: 'Done' })).toEqualTypeOf<true | undefined>();
expectTypeOf(await push(Confirm, { title: 'Sure?' })).toEqualTypeOf<boolean | undefined>();
expectTypeOf(await push(Prompt, { title: 'Name' })).toEqualTypeOf<string | undefined>();

push(Prompt, {
  title: 'Name',
  validate: (value) => value.length < 3 && 'Too short',
  action(value, { signal }) {
    expectTypeOf(value).toEqualTypeOf<string>();
    expectTypeOf(signal).toEqualTypeOf<AbortSignal>();
  },
});
push(Prompt, { title: 'Email', validate: z.email() });
expectTypeOf({ ok: 'Ja', loading: 'Lädt' }).toExtend<ScreenStackViewProps['texts']>();

// @ts-expect-error a dialog needs a title
push(Confirm, { message: 'Sure?' });
// @ts-expect-error an alert has no Cancel button
push(Alert, { title: 'Done', cancelLabel: 'No' });
// @ts-expect-error `validate` returns a message, not whether the value is valid
push(Prompt, { title: 'Name', validate: (value) => value.length > 2 });
// @ts-expect-error a schema is given text
push(Prompt, { title: 'Age', validate: z.number() });
// @ts-expect-error a confirm answers with a boolean
push(Confirm, { title: 'Sure?' }).close('yes');

export function useSave(screen: CurrentScreen<number>, plain: CurrentScreen<void>) {
  const { run, cancel } = useDialogAction(screen);
  run(async () => 1);
  // @ts-expect-error the screen answers with a number
  run(async () => 'one');
  // @ts-expect-error the screen answers with a number
  cancel('no');
  useDialogAction(plain).run(async () => {});
}
