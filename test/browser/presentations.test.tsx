import { useCurrentScreen, type PresentationProps } from 'react-screen-stack';
import { gestures } from 'react-screen-stack/gestures';
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { focused, layer, layers, mountStack } from './support.tsx';
import { backdrop, box, drag, panel } from './motion/support.tsx';

const Home = () => <h1>Home</h1>;
const Rename = () => (
  <>
    <h2>Rename</h2>
    <input aria-label="Name" />
  </>
);

function Card({ children, entry, className, background }: PresentationProps) {
  const screen = useCurrentScreen();
  return (
    <>
      <div data-screen-backdrop="" />
      <section data-screen-panel="" className={className} style={{ background, margin: 'auto auto 0', width: 400 }}>
        <button onClick={screen.close}>Close {entry.name}</button>
        {children}
      </section>
    </>
  );
}

const presentations = { dialog: Card, card: Card };
const mountCards = () => mountStack({ initial: <Home />, plugins: [gestures()] }, { presentations });

test.each(['dialog', 'card'])('own chrome for "%s" is a named dialog whose content has focus', async (presentation) => {
  await mountCards().push(<Rename />, { presentation }).shown;
  await expect.element(page.getByRole('dialog', { name: 'Rename' })).toBeVisible();
  expect([document.querySelector('.rss-panel'), focused()]).toEqual([null, 'Name']);
  await page.getByRole('button', { name: 'Close Rename' }).click();
  expect(layers()).toEqual(['Home:top']);
});

test('its backdrop and Escape dismiss it, and its panel does not', async () => {
  const stack = mountCards();
  await stack.push(<Rename />, { presentation: 'card' }).shown;
  await userEvent.click(panel('Rename'), { position: { x: 390, y: 5 } });
  expect(layers()).toEqual(['Home:covered', 'Rename:top']);
  await userEvent.click(backdrop('Rename'), { position: { x: 10, y: 10 } });
  expect(layers()).toEqual(['Home:top']);
  await stack.push(<Rename />, { presentation: 'card' }).shown;
  await userEvent.keyboard('{Escape}');
  expect(layers()).toEqual(['Home:top']);
});

test('className and background go to the chrome, not to the layer', async () => {
  await mountCards().push(<Rename />, { presentation: 'card', className: 'wide', background: 'red' }).shown;
  expect([panel('Rename').className, panel('Rename').style.background]).toEqual(['wide', 'red']);
  expect([layer('Rename').className, layer('Rename').style.background]).toEqual(['rss-layer', '']);
});

test('with a side, it snaps and drags like a sheet', async () => {
  await mountCards().push(<Rename />, { presentation: 'card', side: 'bottom', snapPoints: [0.5, 1] }).shown;
  expect(box(panel('Rename'))).toMatchObject({ top: 384, bottom: 768 });
  await drag([650, 400], 0, 300);
  await expect.poll(layers).toEqual(['Home:top']);
});

test('a name that the view lacks gets the default dialog', async () => {
  await mountCards().push(<Rename />, { presentation: 'unknown' }).shown;
  expect(panel('Rename').className).toBe('rss-panel');
});
