'use client';
import type { ReactElement } from 'react';
import type { Snapshot } from './snapshot.ts';

/** A stack drawn top first, with nested stacks inside the plates that hold them. */
export function Plates({ snapshot, label }: { snapshot: Snapshot; label: string }): ReactElement {
  const { plates, omitted, pending, beside } = snapshot;
  const nest = (inner: Snapshot, index: number): ReactElement => (
    <div key={index} className="rssi-nested">
      <Plates snapshot={inner} label="Nested stack" />
    </div>
  );
  return (
    <>
      {pending.length > 0 && (
        <ul aria-label="Pending changes">
          {pending.map((change, index) => (
            <li key={index} className="rssi-pending">
              pending: {change}
            </li>
          ))}
        </ul>
      )}
      <ol aria-label={label}>
        {plates.map(({ id, name, presentation, place, flags, props, nested }) => (
          <li key={id} className="rssi-plate" data-place={place}>
            <div className="rssi-row">
              <b>{name}</b> <span className="rssi-note">{presentation}</span>
              {[...flags, place].map((mark) => (
                <span key={mark} className="rssi-mark" data-mark={mark}>{` ${mark}`}</span>
              ))}
            </div>
            {props && <code>{props}</code>}
            {nested.map(nest)}
          </li>
        ))}
        {omitted > 0 && <li className="rssi-note">{omitted} more below</li>}
        {!plates.length && <li className="rssi-note">No screens</li>}
      </ol>
      {beside.map(nest)}
    </>
  );
}
