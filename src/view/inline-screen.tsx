'use client';
import {
  Component,
  Suspense,
  useCallback,
  useInsertionEffect,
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
import { focusScreen } from '../dom/focus.ts';
import { activeElement } from '../dom/tree.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';
import { ScopeContext, useLatest, useScope } from '../react/scope.ts';
import { loadingViewOf } from './loading-view.tsx';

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

/** The place in a layer that the children are portalled to. */
interface Slot {
  live: LiveEntry;
  element: HTMLElement;
  /** Throws in the layer, whose boundary has the view's `errorView`. */
  fail(error: unknown): void;
}

/**
 * A screen that joins the stack like any other but renders from where it is written, so it sees local context and
 * live state. It is a dialog unless `presentation` says otherwise.
 *
 * @example
 * <InlineScreen open={isOpen} onClose={() => setIsOpen(false)}>…</InlineScreen>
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
  // There are two when it is opened again before its exit animation has ended.
  const [slots, setSlots] = useState<Slot[]>([]);
  const controller = useRef<AbortController>(undefined);

  // No clean-up here: StrictMode and a sleeping owner would close it.
  useLayoutEffect(() => {
    if (!open) {
      controller.current?.abort();
      controller.current = undefined;
    }
    if (!open || controller.current) return;
    const { signal } = (controller.current = new AbortController());
    const setSlot = (...slot: Slot[]): void =>
      setSlots((all) => [...all.filter((other) => other.live !== live), ...slot]);
    const onMount: OutletProps['onMount'] = (element, rethrow) =>
      setSlot({ live, element, fail: (error) => (setSlot(), rethrow(error)) });
    const { id, gone } = operationsOf(scope).push(<Outlet onMount={onMount} />, {
      presentation: 'dialog',
      ...withoutUndefined(latest.current.options),
      whenHidden: 'keep',
      signal,
      onResult: (result, reason) => signal.aborted || latest.current.onClose?.(result, reason),
    });
    const live = scope.engine.live.get(id)!;
    if (live) live.owner = scope;
    void gone.then(() => setSlot());
  }, [open, scope, latest]);
  useInsertionEffect(() => () => queueMicrotask(() => controller.current?.abort()), []);

  return slots.map((slot) =>
    createPortal(
      <Inside slot={slot} isOpen={open && !slot.live.hasLeft}>
        {children}
      </Inside>,
      slot.element,
      slot.live.id,
    ),
  );
}

interface OutletProps {
  onMount(element: HTMLElement, rethrow: (error: unknown) => void): void;
}

/** What the stack holds in place of the children. */
function Outlet({ onMount }: OutletProps): ReactElement {
  const [caught, setCaught] = useState<[error: unknown]>();
  const ref = useCallback(
    (element: HTMLElement | null) => {
      if (element) onMount(element, (error) => setCaught([error]));
    },
    [onMount],
  );
  if (caught) throw caught[0];
  return <div className="rss-content" ref={ref} />;
}

const BUBBLING =
  'Click DoubleClick AuxClick ContextMenu MouseDown MouseUp MouseMove MouseOver MouseOut PointerDown PointerUp PointerMove PointerOver PointerOut PointerCancel TouchStart TouchMove TouchEnd Wheel KeyDown KeyPress KeyUp BeforeInput Input Change Select Submit Reset Invalid Focus Blur Copy Cut Paste DragStart DragEnter DragOver DragLeave DragEnd Drop AnimationEnd TransitionEnd';

/** Stops an event in React's tree alone, since the document's own listeners still need it. */
function keepInside(event: SyntheticEvent): void {
  event.isPropagationStopped = () => true;
}

interface InsideProps {
  slot: Slot;
  isOpen: boolean;
  children: ReactNode;
}

/** Keeps the children's events, errors and suspense from the component that wrote them. */
class Inside extends Component<InsideProps, { children?: ReactNode; hasFailed?: boolean }> {
  override state: { children?: ReactNode; hasFailed?: boolean } = {};

  /** It animates out as it last looked, though its owner has cleared what it showed. */
  static getDerivedStateFromProps({ isOpen, children }: InsideProps): { children: ReactNode } | null {
    return isOpen ? { children } : null;
  }

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.slot.fail(error);
  }

  override render(): ReactNode {
    const { live, element } = this.props.slot;
    const handlers = Object.fromEntries(BUBBLING.split(' ').map((type) => [`on${type}`, keepInside]));
    return (
      <div className="rss-content" {...handlers}>
        <ScopeContext.Provider value={live}>
          <Suspense fallback={loadingViewOf(live.entry, live.engine.view?.loadingView)}>
            {!this.state.hasFailed && this.state.children}
            <Arrived element={element} />
          </Suspense>
        </ScopeContext.Provider>
      </div>
    );
  }
}

/** The layer holds focus while the children are suspended, and passes it on when they show. */
function Arrived({ element }: { element: HTMLElement }): null {
  useLayoutEffect(() => {
    const layer = element.closest<HTMLElement>('.rss-layer');
    if (layer && layer === activeElement(element.ownerDocument)) focusScreen(layer);
  }, [element]);
  return null;
}
