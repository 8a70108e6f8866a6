// What the focus adapters share: a wall of posters, and the timing of one move in it.
import { config, renderLog } from '../../page/fixture.jsx';
import { nextFrame, until } from '../../page/waiting.js';
import './posters.css';

/** `grid` puts every poster in one container. `rows` has a scroller for each row, as a TV's home page does. */
const COLUMNS = config.layout === 'rows' ? 50 : 10;
const range = (count) => Array.from({ length: count }, (_, index) => index);

/** Halfway down, so that as many posters lie above as below. */
export const START = config.items / 2 + 2;

export const idOf = (index) => `poster-${index}`;

export const PlainRow = ({ children }) => <div className="poster-row">{children}</div>;

export function PlainPoster({ index }) {
  renderLog.push(0);
  return (
    <button id={idOf(index)} className="poster">
      Film {index}
    </button>
  );
}

export function Wall({ Poster = PlainPoster, Row = PlainRow }) {
  const poster = (index) => <Poster key={index} index={index} />;
  return (
    <main id="screen-0" className={`wall ${config.layout}`} data-fixture="">
      {config.layout === 'rows'
        ? range(config.items / COLUMNS).map((row) => (
            <Row key={row}>{range(COLUMNS).map((column) => poster(row * COLUMNS + column))}</Row>
          ))
        : range(config.items).map(poster)}
    </main>
  );
}

export const STEPS = { ArrowRight: 1, ArrowDown: COLUMNS, ArrowLeft: -1, ArrowUp: -COLUMNS };

/** The functions that the measure calls. `focus(element)` and `isFocused(element)` are the subject's own. */
export function commandsFor({
  focus = (element) => element.focus(),
  isFocused = (element) => element === document.activeElement,
} = {}) {
  let index = START;
  let moved;
  const current = () => document.getElementById(idOf(index));
  const arrival = () =>
    until(
      () => nextFrame(() => isFocused(current())),
      () => `focus never got to poster ${index}`,
    );

  return {
    async focusStart() {
      focus(current());
      current().scrollIntoView({ block: 'center' });
      await arrival();
    },
    /** The clock runs from the next key press until the frame that shows its move has been painted. */
    expectMove() {
      moved = new Promise((resolve) => {
        function onKey({ key }) {
          renderLog.length = 0;
          console.timeStamp('start');
          index += STEPS[key];
          resolve(arrival().then(() => console.timeStamp('stop')));
        }
        addEventListener('keydown', onKey, { capture: true, once: true });
      });
    },
    awaitMove: () => moved.then(() => ({ renders: renderLog.length })),
  };
}
