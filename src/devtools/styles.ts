/**
 * The inspector renders these itself, so that `styles.css` carries none of them. They hold no quote, ampersand or
 * angle bracket, which React 18 would escape on the server.
 */
export const STYLES = `
:where(.rssi) {
  --rssi-line: light-dark(#d9dce5, #3a3e4b);
  --rssi-plate: light-dark(#fff, #262933);
  --rssi-faint: light-dark(#596072, #a6adbf);
  --rssi-accent: light-dark(#3657d6, #9db1ff);
  --rssi-wait: light-dark(#8a5200, #f3c26b);
  display: flex;
  flex-direction: column;
  gap: 8px;
  box-sizing: border-box;
  min-width: 0;
  max-height: 100dvh;
  padding: 14px;
  background: light-dark(#f5f6fa, #1a1c23);
  color: light-dark(#1b1e28, #e9ebf2);
  font: 13px/1.4 system-ui, sans-serif;
  overflow-wrap: anywhere;
}
.rssi :is(ol, ul) { display: grid; align-content: start; gap: 6px; margin: 0; padding: 0; list-style: none; }
.rssi code { padding: 0; background: none; font: 12px/1.5 ui-monospace, monospace; }
.rssi button {
  min-height: 26px;
  padding: 2px 8px;
  border: 1px solid var(--rssi-line);
  border-radius: 6px;
  background: var(--rssi-plate);
  color: inherit;
  font: inherit;
  cursor: pointer;
}
.rssi :focus-visible { outline: 2px solid var(--rssi-accent); outline-offset: -2px; }
.rssi button[aria-disabled=true] { opacity: 0.5; cursor: default; }
.rssi button[aria-pressed=true] { border-color: var(--rssi-accent); color: var(--rssi-accent); }
.rssi-row { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 6px; }
.rssi-note { margin-inline-end: auto; color: var(--rssi-faint); }
.rssi-scroller { display: grid; flex: 1 1 12em; align-content: start; gap: 6px; min-height: 4em; overflow: auto; }
.rssi-plate, .rssi-pending { padding: 8px 10px; border: 1px solid var(--rssi-line); border-radius: 8px; }
.rssi-plate { border-bottom-width: 3px; background: var(--rssi-plate); }
.rssi-plate code { color: var(--rssi-faint); }
.rssi-plate[data-place=top] { border-color: var(--rssi-accent); }
.rssi-plate[data-place=undrawn] { border: 1px dashed var(--rssi-line); background: none; color: var(--rssi-faint); }
.rssi-pending { border: 1px dashed; color: var(--rssi-wait); }
.rssi-nested { display: grid; gap: 6px; margin-top: 6px; padding-inline-start: 8px; border-inline-start: 2px solid var(--rssi-line); }
.rssi-mark { padding: 0 7px; border: 1px solid var(--rssi-line); border-radius: 1em; color: var(--rssi-faint); font-size: 11px; }
.rssi-mark[data-mark=top] { border-color: transparent; background: var(--rssi-accent); color: var(--rssi-plate); }
.rssi-mark[data-mark=loading] { border-color: currentColor; color: var(--rssi-wait); }
.rssi ol.rssi-scroller { gap: 0; }
.rssi .rssi-turn { display: grid; grid-template-columns: minmax(2em, auto) 1fr; column-gap: 4px; width: 100%; padding-block: 4px; border-color: transparent; background: none; text-align: start; }
.rssi .rssi-turn[aria-current=true] { border-color: var(--rssi-line); background: var(--rssi-plate); }
.rssi-turn code { grid-column: 2; }
.rssi-turn [data-type=answered] { color: light-dark(#146c43, #7fd8a4); }
.rssi-turn [data-type=refused] { color: light-dark(#b3242b, #ff9a9a); }
`;
