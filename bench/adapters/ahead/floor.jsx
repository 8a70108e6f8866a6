// The hand-written page stack, which mounts the page on the click.
import { MuiRows } from '../../page/mui-rows.jsx';
import floor, { App } from '../page/floor.jsx';

const rows = <MuiRows />;

export default { ...floor, App: () => <App pushedRows={rows} /> };
