import 'react-screen-stack/styles.css';
import { Screens } from './screens.jsx';

export const metadata = { title: 'Inbox' };

export default function RootLayout({ children }) {
  return (
    <html lang="en">
      <body style={{ font: '16px/1.5 system-ui, sans-serif' }}>
        <Screens>{children}</Screens>
      </body>
    </html>
  );
}
