import { ScreenHeader } from 'react-screen-stack/header';
import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { addStyle } from '../input.tsx';
import { mountStack } from '../support.tsx';

test("an app's rule for every button leaves the header's back button alone", async () => {
  addStyle('button { padding: 20px; border: 3px solid; background: red }');
  mountStack({ initial: [<h1 key="home">Home</h1>, <ScreenHeader key="order" title="Order" />] });
  await expect
    .element(page.getByRole('button', { name: 'Back' }))
    .toHaveStyle({ padding: '0px', borderTopWidth: '0px', backgroundColor: 'rgba(0, 0, 0, 0)' });
});
