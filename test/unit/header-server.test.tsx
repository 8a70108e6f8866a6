// @vitest-environment node
import { renderToString } from 'react-dom/server';
import { defineScreen, ScreenStackProvider, ScreenStackView } from 'react-screen-stack';
import { ScreenHeader } from 'react-screen-stack/header';
import { expect, test } from 'vitest';

const page = (title: string) => defineScreen(() => <ScreenHeader />, { name: title, title });
const [Inbox, Mail] = [page('Inbox'), page('Mail')];

test('a server renders the header with its rules, unescaped', () => {
  const html = renderToString(
    <ScreenStackProvider initial={[<Inbox key="a" />, <Mail key="b" />]}>
      <ScreenStackView />
    </ScreenStackProvider>,
  );
  expect(html).toContain('aria-label="Back to Inbox"');
  expect(html).toContain('.rss-header-back > svg');
});
