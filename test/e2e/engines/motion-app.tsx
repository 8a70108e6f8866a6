import { createRoot } from 'react-dom/client';
import { defineScreen, ScreenStackProvider, ScreenStackView, useScreens } from 'react-screen-stack';
import { gestures } from 'react-screen-stack/gestures';
import { ScreenHeader } from 'react-screen-stack/header';
import { sharedElements } from 'react-screen-stack/shared-elements';
import 'react-screen-stack/styles.css';

const Photo = defineScreen(
  () => (
    <>
      <ScreenHeader />
      <div
        data-screen-shared="photo"
        style={{ position: 'absolute', left: 0, top: 100, width: 800, height: 400, background: 'teal' }}
      />
    </>
  ),
  { name: 'Photo', title: 'Photo', transition: 'ios' },
);

function Album() {
  const { push } = useScreens();
  const style = { position: 'absolute', left: 100, top: 400, width: 100, height: 100, borderRadius: 12 } as const;
  return (
    <>
      <ScreenHeader title="Album" />
      <button aria-label="Open" data-screen-shared="photo" style={style} onClick={() => push(Photo)} />
    </>
  );
}

createRoot(document.getElementById('root')!).render(
  <ScreenStackProvider initial={<Album />} plugins={[gestures({ mouseSwipe: true }), sharedElements()]}>
    <style>{'.rss-view { width: 800px; --screen-duration: 60s; --screen-easing: linear }'}</style>
    <ScreenStackView />
  </ScreenStackProvider>,
);
