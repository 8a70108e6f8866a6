// The app content. Every subject shows exactly these two components.
import { memo } from 'react';

const ELEMENTS_PER_ROW = 10;

/** The cell's settings, which the runner sets before any module loads. */
export const config = { baseSize: 50, pushedSize: 50, depth: 1, animated: false, ...globalThis.benchConfig };
/** The level of each screen's render since the harness last emptied the list. */
export const renderLog = [];

// Memoised, so a needless render of a screen is counted but does not dominate the timing.
const Rows = memo(function Rows({ size }) {
  const rows = [];
  // The header is about one row's worth.
  for (let i = 0; i < size / ELEMENTS_PER_ROW - 1; i++) {
    rows.push(
      <tr key={i}>
        <td>INV-{1000 + i}</td>
        <td>
          <a href={`#customer-${i}`}>Customer {i}</a>
        </td>
        <td>
          <span className={i % 3 ? 'badge' : 'badge due'}>{i % 3 ? 'Paid' : 'Due'}</span>
        </td>
        <td className="amount">{((i * 7919) % 100000) / 100}</td>
        <td>
          <button>Edit</button>
          <button>Delete</button>
        </td>
      </tr>,
    );
  }
  return (
    <table>
      <tbody>{rows}</tbody>
    </table>
  );
});

/** A photo's worth of pixels, drawn here so that no load is timed. */
function drawPhoto() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 960, height: 720 });
  const context = canvas.getContext('2d');
  context.fillStyle = context.createLinearGradient(0, 0, 960, 720);
  context.fillStyle.addColorStop(0, '#2459d6');
  context.fillStyle.addColorStop(1, '#f6c453');
  context.fillRect(0, 0, 960, 720);
  const bytes = Uint8Array.from(atob(canvas.toDataURL('image/jpeg').split(',')[1]), (char) => char.charCodeAt(0));
  return URL.createObjectURL(new Blob([bytes], { type: 'image/jpeg' }));
}
const photo = config.photo && drawPhoto();

/** `opener` replaces the Open button, for libraries that bring their own trigger. `rows` replaces the table. */
export function Screen({ level, onOpen, onClose, opener, rows }) {
  renderLog.push(level);
  return (
    <main id={`screen-${level}`} className="screen" data-fixture="">
      <header>
        {photo && <img className={level ? 'hero' : 'thumbnail'} src={photo} alt="" data-screen-shared="photo" />}
        <h1>Invoices {level}</h1>
        {config.stateful && level === 0 && (
          <>
            <div className="spinner" />
            <iframe title="embed" height="30" srcDoc="embed" />
          </>
        )}
        <input aria-label={`Filter ${level}`} />
        {opener ?? (
          <button id={`open-${level}`} onClick={onOpen}>
            Open
          </button>
        )}
        <button id={`close-${level}`} onClick={onClose}>
          Back
        </button>
      </header>
      <div className="scroller">{rows ?? <Rows size={level === 0 ? config.baseSize : config.pushedSize} />}</div>
    </main>
  );
}

/** With `fullPage`, a dialog holds a page. It has an Open button only where the cell stacks dialogs. */
export function DialogBody({ level = 1, onOpen, onClose, opener, Title = 'h2' }) {
  if (config.fullPage) return <Screen level={level} onClose={onClose} />;
  renderLog.push(level);
  return (
    <div id={`screen-${level}`} className="dialog-body" data-fixture="">
      <Title>Rename invoice</Title>
      {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- typing needs every subject to focus the field */}
      <input aria-label="Name" autoFocus={config.autoFocus} />
      <button>Save</button>
      {level < config.depth &&
        (opener ?? (
          <button id={`open-${level}`} onClick={onOpen}>
            Open
          </button>
        ))}
      <button id={`close-${level}`} onClick={onClose}>
        Cancel
      </button>
    </div>
  );
}

/** A click handler whose `action` runs once React's event is over. */
export const outsideReact = (action) => () => queueMicrotask(action);
