'use client';
import {
  useInsertionEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { createPortal } from 'react-dom';
import type { LiveEntry } from '../core/live-entry.ts';
import { operationsOf } from '../core/operations.ts';
import type { Reason } from '../core/operations.types.ts';
import type { LayerOptions } from '../core/screen.ts';
import { withoutUndefined } from '../core/util.ts';
import { ScopeContext, useLatest, useScope } from '../react/scope.ts';

/** Props of `InlineScreen`. The screen options are read when it opens. */
export interface InlineScreenProps extends LayerOptions {
  /** Whether it is on the stack. */
  open: boolean;
  /** Runs when it leaves the stack for any cause but `open` turning false. Set `open` to false here. */
  onClose?: (result: unknown, reason: Reason) => void;
  /** For messages and `data-screen`. Default: `'InlineScreen'`. */
  name?: string;
  children?: ReactNode;
}

const BUBBLING =
  'Click DoubleClick ContextMenu MouseDown MouseUp PointerDown PointerUp TouchStart TouchEnd KeyDown KeyUp Input Change Submit Reset Focus Blur Wheel';

/** Stops an event in React's tree alone, since the document's own listeners still need it. */
function keepInside(event: SyntheticEvent): void {
  event.isPropagationStopped = () => true;
}

function Outlet({ onElement }: { onElement: (element: HTMLElement | null) => void }): ReactElement {
  return <div className="rss-content" ref={onElement} />;
}

/**
 * A screen that joins the stack like any other but renders from where it is written, so it sees local context and
 * live state. It is a dialog unless `presentation` says otherwise.
 */
export function InlineScreen({
  open,
  onClose,
  children,
  name = 'InlineScreen',
  ...rest
}: InlineScreenProps): ReactNode {
  const scope = useScope('<InlineScreen>');
  const latest = useLatest({ onClose, options: { ...rest, name } });
  const [outlet, setOutlet] = useState<{ live: LiveEntry; element: HTMLElement }>();
  const controller = useRef<AbortController>(undefined);

  // No clean-up here: StrictMode and a sleeping owner would close it.
  useLayoutEffect(() => {
    if (!open) {
      controller.current?.abort();
      controller.current = undefined;
    }
    if (!open || controller.current) return;
    const { signal } = (controller.current = new AbortController());
    const onElement = (element: HTMLElement | null): void =>
      setOutlet((current) =>
        element ? { live, element } : current?.live === live && live.hasLeft ? undefined : current,
      );
    const { id } = operationsOf(scope).push(<Outlet onElement={onElement} />, {
      presentation: 'dialog',
      ...withoutUndefined(latest.current.options),
      whenHidden: 'keep',
      signal,
      onResult: (result, reason) => signal.aborted || latest.current.onClose?.(result, reason),
    });
    const live = scope.engine.live.get(id)!;
    if (live) live.owner = scope;
  }, [open, scope, latest]);
  useInsertionEffect(() => () => queueMicrotask(() => controller.current?.abort()), []);

  if (!outlet) return null;
  const handlers = Object.fromEntries(BUBBLING.split(' ').map((type) => [`on${type}`, keepInside]));
  return createPortal(
    <div className="rss-content" {...handlers}>
      <ScopeContext.Provider value={outlet.live}>{children}</ScopeContext.Provider>
    </div>,
    outlet.element,
    outlet.live.id,
  );
}
