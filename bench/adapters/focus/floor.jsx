// No search: the next poster is known from its index. What is left is the browser's own work.
import { commandsFor, idOf, START, STEPS, Wall } from './posters.jsx';

let index = START;

document.addEventListener('keydown', (event) => {
  event.preventDefault();
  const poster = document.getElementById(idOf((index += STEPS[event.key])));
  poster.focus({ preventScroll: true });
  poster.scrollIntoView({ block: 'nearest', inline: 'nearest' });
});

export default { App: Wall, commands: commandsFor() };
