// With its defaults, which mark the focused poster by a class and leave the DOM's focus alone.
import { FocusContext, init, setFocus, useFocusable } from '@noriginmedia/norigin-spatial-navigation';
import { renderLog } from '../../page/fixture.jsx';
import { commandsFor, idOf, Wall } from './posters.jsx';

init();

const reveal = ({ node }) => node.scrollIntoView({ block: 'nearest', inline: 'nearest' });

function Poster({ index }) {
  const { ref, focused } = useFocusable({ focusKey: idOf(index), onFocus: reveal });
  renderLog.push(0);
  return (
    <button ref={ref} id={idOf(index)} className={focused ? 'poster focused' : 'poster'}>
      Film {index}
    </button>
  );
}

/** It enters a row where focus last was in it, or else at this poster. On the measured path, both are the one in line. */
function Row({ children }) {
  const { ref, focusKey } = useFocusable({ preferredChildFocusKey: idOf(children[3].props.index) });
  return (
    <FocusContext.Provider value={focusKey}>
      <div ref={ref} className="poster-row">
        {children}
      </div>
    </FocusContext.Provider>
  );
}

export default {
  App: () => <Wall Poster={Poster} Row={Row} />,
  commands: commandsFor({
    focus: ({ id }) => setFocus(id),
    isFocused: ({ classList }) => classList.contains('focused'),
  }),
};
