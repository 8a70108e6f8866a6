'use client';
import { Component, Suspense, type ReactNode, type SyntheticEvent } from 'react';
import { entryOf, isClosed } from '../core/scope.ts';
import type { EntryScope } from '../core/store.types.ts';
import { focusScreen } from '../dom/focus.ts';
import { activeElement } from '../dom/tree.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';
import { ScopeContext } from '../react/scope.ts';
import { loadingViewOf } from './loading-view.tsx';
import { hearProbes } from './portal-probe.ts';

const BUBBLING =
  'Click DoubleClick AuxClick ContextMenu MouseDown MouseUp MouseMove MouseOver MouseOut PointerDown PointerUp PointerMove PointerOver PointerOut PointerCancel TouchStart TouchMove TouchEnd Wheel KeyDown KeyPress KeyUp BeforeInput Input Change Select Submit Reset Invalid Focus Blur Copy Cut Paste DragStart DragEnter DragOver DragLeave DragEnd Drop AnimationEnd TransitionEnd';

/** Stops an event in React's tree alone, since the document's own listeners still need it. */
function keepInside(event: SyntheticEvent): void {
  event.isPropagationStopped = () => true;
}

interface Props {
  scope: EntryScope;
  container: HTMLElement;
  isOpen: boolean;
  onError(error: unknown): void;
  children: ReactNode;
}

interface State {
  children?: ReactNode;
  hasFailed?: boolean;
}

/** Keeps the events, errors and suspense of an `InlineScreen`'s children from the component that wrote them. */
export class InlineContent extends Component<Props, State> {
  override state: State = {};

  /** It animates out as it last looked, though its owner has cleared what it showed. */
  static getDerivedStateFromProps({ scope, isOpen, children }: Props): State | null {
    return isOpen && !isClosed(scope) ? { children } : null;
  }

  static getDerivedStateFromError(): State {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    const { scope, container } = this.props;
    const entry = entryOf(scope);
    const handlers = Object.fromEntries(BUBBLING.split(' ').map((type) => [`on${type}`, keepInside]));
    return (
      <div className="rss-content" {...handlers} {...hearProbes(scope)}>
        <ScopeContext.Provider value={scope}>
          <Suspense fallback={entry && loadingViewOf(entry, scope.store.view?.loadingView)}>
            {!this.state.hasFailed && this.state.children}
            <Arrived scope={scope} container={container} />
          </Suspense>
        </ScopeContext.Provider>
      </div>
    );
  }
}

/** The layer holds focus while the children are suspended, and passes it on when they show. */
function Arrived({ scope, container }: Pick<Props, 'scope' | 'container'>): null {
  useLayoutEffect(() => {
    const element = container.closest<HTMLElement>('.rss-layer');
    const traits = entryOf(scope)?.traits;
    if (traits && element && element === activeElement(element.ownerDocument)) focusScreen({ element, traits });
  }, [scope, container]);
  return null;
}
