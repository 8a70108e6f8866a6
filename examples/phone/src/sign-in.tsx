import { Aperture } from 'lucide-react';
import { defineScreen, type ScreenProps } from 'react-screen-stack';
import { createStored } from './data/store.ts';

/** The email address of whoever is signed in. */
export const account = createStored<string | null>('lumen:account', null);

export const SignIn = defineScreen(
  function SignIn({ screen }: ScreenProps<object, boolean>) {
    function signIn(form: FormData) {
      account.set(form.get('email') as string);
      screen.close(true);
    }
    return (
      <form className="sign-in column" action={signIn}>
        <Aperture aria-hidden />
        <div>
          <h2>Sign in to Lumen</h2>
          <small>Buy prints and talk to the people who made them.</small>
        </div>
        <input name="email" type="email" aria-label="Email" placeholder="Any email address" required />
        <button className="primary">Continue</button>
        <button type="button" onClick={() => screen.close(false)}>
          Not now
        </button>
      </form>
    );
  },
  { name: 'SignIn', presentation: { base: 'sheet', '(min-width: 700px)': 'dialog' } },
);
