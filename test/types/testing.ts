import { Confirm } from 'react-screen-stack/dialogs';
import { renderScreen } from 'react-screen-stack/testing';
import { expectTypeOf } from 'vitest';

const { result, update } = renderScreen(Confirm, { title: 'Sure?' });
expectTypeOf(await result).toEqualTypeOf<boolean | undefined>();
update({ destructive: true });

// @ts-expect-error the screen needs props
renderScreen(Confirm);
// @ts-expect-error a prop has the wrong type
renderScreen(Confirm, { title: 'Sure?', destructive: 'yes' });
// @ts-expect-error the screen has no such prop
update({ colour: 'red' });
