import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import {
  defineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useCurrentScreen,
  useScreens,
  type PresentationProps,
  type ScreenProps,
} from 'react-screen-stack';
import { expect } from 'storybook/test';
import { onTop } from '../shared/play.ts';
import tailwind from './tailwind.css?inline';

function Card({ children, className = '', background }: PresentationProps) {
  const screen = useCurrentScreen();
  return (
    <>
      <div data-screen-backdrop className="bg-slate-950/50 backdrop-blur-sm" />
      <div
        data-screen-panel
        className={`m-auto max-h-[90%] w-96 max-w-[90%] overflow-auto rounded-2xl bg-white p-6 shadow-2xl ring-1 ring-slate-500/20 dark:bg-slate-800 ${className}`}
        style={{ background }}
      >
        {children}
        <button
          aria-label="Close"
          className="absolute end-4 top-5 size-9 cursor-pointer rounded-full text-xl hover:bg-slate-500/15"
          onClick={screen.close}
        >
          ×
        </button>
      </div>
    </>
  );
}

const presentations = { dialog: Card };

const PLANS = { Starter: '3 projects', Team: '20 projects', Business: 'No limit' };

const PickPlan = defineScreen(
  function PickPlan({ screen }: ScreenProps<object, string>) {
    return (
      <div className="grid gap-2">
        <h2 className="mb-2 text-lg font-semibold">Choose a plan</h2>
        {Object.entries(PLANS).map(([plan, limit]) => (
          <button
            key={plan}
            className="flex cursor-pointer justify-between rounded-xl border border-slate-500/30 px-4 py-3 font-medium hover:border-indigo-500"
            onClick={() => screen.close(plan)}
          >
            {plan} <span className="font-normal text-slate-600 dark:text-slate-300">{limit}</span>
          </button>
        ))}
      </div>
    );
  },
  { presentation: 'dialog' },
);

function Billing() {
  const { push } = useScreens();
  const [plan, setPlan] = useState('Starter');
  return (
    <main className="mx-auto grid max-w-xl justify-items-start gap-3 p-8">
      <h1 className="text-2xl font-bold">Billing</h1>
      <p>You are on the {plan} plan.</p>
      <button
        className="cursor-pointer rounded-lg bg-indigo-600 px-4 py-2 font-medium text-white"
        onClick={async () => setPlan((await push(PickPlan)) ?? plan)}
      >
        Change plan
      </button>
    </main>
  );
}

function TailwindChrome() {
  return (
    <ScreenStackProvider initial={<Billing />}>
      {/* It leaves with the story, so that Tailwind's reset reaches no other. */}
      <style>{tailwind}</style>
      <ScreenStackView presentations={presentations} />
    </ScreenStackProvider>
  );
}

export default { title: 'Looks/Tailwind chrome', component: TailwindChrome } satisfies Meta<typeof TailwindChrome>;

export const OwnDialog: StoryObj<typeof TailwindChrome> = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Change plan' }));
    await userEvent.click((await onTop('PickPlan')).getByRole('button', { name: /Team/ }));
    await expect((await onTop('Billing')).getByText('You are on the Team plan.')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Change plan' }));
    await onTop('PickPlan');
    await expect(document.querySelector('[data-screen-panel]')).toHaveStyle({ borderRadius: '16px' });
  },
};
