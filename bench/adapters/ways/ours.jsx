// One kind of screen, opened and closed in one of the ways that the library offers.
import { useState } from 'react';
import {
  createScreenStack,
  defineScreen,
  InlineScreen,
  ScreenStackProvider,
  ScreenStackView,
  useScreens,
} from 'react-screen-stack';
import 'react-screen-stack/styles.css';
import { gestures } from 'react-screen-stack/gestures';
import { browserHistory, ScreenLink } from 'react-screen-stack/history';
import { popovers } from 'react-screen-stack/popovers';
import { config, DialogBody, outsideReact, Screen } from '../../page/fixture.jsx';

const { kind, way } = config;

const options = {
  page: { presentation: 'page' },
  dialog: { presentation: 'dialog' },
  sheet: { presentation: 'sheet' },
  panel: { presentation: 'sheet', side: 'right', modal: false },
  popover: { presentation: 'popover', placement: 'bottom-end' },
}[kind];

const Body = ({ onClose }) =>
  kind === 'page' ? <Screen level={1} onClose={onClose} /> : <DialogBody onClose={onClose} />;

function Content({ screen }) {
  const close = { outside: outsideReact(() => stack.pop()), back: () => history.back() }[way];
  return <Body onClose={close ?? (() => screen.close())} />;
}
const Target = defineScreen(Content, { name: 'Target', path: '/target', ...options });

const Button = ({ onClick }) => (
  <button id="open-0" onClick={onClick}>
    Open
  </button>
);

function ByHook() {
  const { push } = useScreens();
  return <Button onClick={() => push(Target)} />;
}

function ByInlineScreen() {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button onClick={() => setOpen(true)} />
      <InlineScreen open={open} onClose={close} {...options}>
        <Body onClose={close} />
      </InlineScreen>
    </>
  );
}

const opener = {
  hook: <ByHook />,
  outside: <Button onClick={outsideReact(() => stack.push(Target))} />,
  inline: <ByInlineScreen />,
  link: (
    <ScreenLink id="open-0" to={Target}>
      Open
    </ScreenLink>
  ),
  back: <ByHook />,
}[way];
const Home = defineScreen(() => <Screen level={0} opener={opener} />, { name: 'Home', path: '/' });

const plugins = [gestures(), popovers()];
if (way === 'link' || way === 'back') plugins.push(browserHistory({ screens: [Home, Target] }));
const stack = way === 'outside' ? createScreenStack({ initial: <Home />, plugins }) : undefined;

const App = () => (
  <ScreenStackProvider {...(stack ? { stack } : { initial: <Home />, plugins })}>
    <ScreenStackView transitions={false} />
  </ScreenStackProvider>
);

export default { App, movesFocus: true, inert: !config.beside };
