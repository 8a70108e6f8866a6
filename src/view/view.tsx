'use client';
import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
  type ForwardRefExoticComponent,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
  type RefAttributes,
} from 'react';
import { backgroundOf, type Layer } from '../core/layers.ts';
import { Activity } from '../react/activity.ts';
import { ScopeContext, useScope } from '../react/scope.ts';
import type { ScreenComponents } from './components.tsx';
import { FailureView, type ErrorView, type OnRetry } from './error-view.tsx';
import { findFitted, HeightTransition } from './fit.tsx';
import { Inherited } from './inherited.tsx';
import { LayerView } from './layer.tsx';
import type { Presentations } from './presentations.tsx';
import type { ScreenTexts } from './texts.ts';
import { useLayerManager } from './use-layer-manager.ts';

/** Props of `ScreenStackView`. Those of a `div` go to its root. */
export interface ScreenStackViewProps extends HTMLAttributes<HTMLDivElement> {
  /** The host page: under every screen, in normal document flow, and not an entry. */
  children?: ReactNode;
  /** Drawn over every screen. It is never inert, and Tab reaches it from a dialog. */
  hud?: ReactNode;
  /** Screens fill and block only the view's own box, not the viewport. */
  contained?: boolean;
  /** The view is as tall as its top page, and animates from one height to the next: a wizard in a dialog. */
  fit?: boolean;
  /** A media query. While it matches, the bottom page stays usable in a pane beside the pages above it. */
  split?: string;
  /** What the detail pane of a split view shows while no page is in it. */
  emptyDetail?: ReactNode;
  /** False turns the animations off. Default: true. */
  transitions?: boolean;
  /** Your own chrome, by presentation name. It replaces a built-in one or adds a new one. */
  presentations?: Presentations;
  /** What shows while a screen loads, or `null` for nothing. Default: a progress bar. */
  loadingView?: ReactNode;
  /** Milliseconds that a load may take before the loading view appears. Default: 150. */
  loadingDelay?: number;
  /** Milliseconds that the loading view then stays, at least. Default: 300. */
  loadingMinDuration?: number;
  /** What shows in place of a screen that threw: JSX, or a component that gets `error`, `retry` and `close`. */
  errorView?: ErrorView;
  /** Runs before the error view retries, to reset a data library's error. Nested views inherit it. */
  onRetry?: OnRetry;
  /** Your own parts, which the ready-made dialogs and the error view draw with. Nested views inherit them. */
  components?: ScreenComponents;
  /** Translations of the built-in texts. Nested views inherit them. */
  texts?: Partial<ScreenTexts>;
}

/** Draws the stack from its topmost opaque screen up, makes covered screens inert, and gives the top the keyboard. */
export const ScreenStackView: ForwardRefExoticComponent<ScreenStackViewProps & RefAttributes<HTMLDivElement>> =
  /* @__PURE__ */ forwardRef(function ScreenStackView(
    {
      children,
      hud,
      contained,
      fit,
      split,
      emptyDetail,
      transitions = true,
      presentations,
      loadingView,
      loadingDelay,
      loadingMinDuration,
      errorView,
      onRetry,
      components,
      texts,
      className,
      style,
      ...divProps
    }: ScreenStackViewProps,
    ref,
  ): ReactElement {
    const { store } = useScope('<ScreenStackView>');
    const snapshot = useSyncExternalStore(
      store.watch,
      () => store.snapshot,
      () => store.serverSnapshot,
    );
    const hasHost = children !== undefined && children !== null;
    if (split !== undefined && (hasHost || fit)) {
      throw new TypeError(
        hasHost
          ? 'A <ScreenStackView> with split cannot have children. Make the list the first screen of initial.'
          : 'A <ScreenStackView> cannot have both split and fit. Leave one of them out.',
      );
    }
    const settings = { hasHost, loadingView, transitions, loadingDelay, loadingMinDuration };
    const elements = useLayerManager(store, snapshot, settings, !!contained, split);
    useImperativeHandle(ref, () => elements.root.current!, [elements]);
    const looks = useMemo(
      () => ({ hasHost, isContained: !!contained, transitions, presentations, loadingView, errorView }),
      [hasHost, contained, transitions, presentations, loadingView, errorView],
    );
    const viewProps = useMemo(
      () => ({ presentations, loadingView, loadingDelay, loadingMinDuration, errorView, transitions }),
      [presentations, loadingView, loadingDelay, loadingMinDuration, errorView, transitions],
    );

    const lowestModal = snapshot.layers.findIndex(
      ({ state, entry }) => state !== 'hidden' && (entry.traits.isModal || entry.traits.isModeless),
    );
    // Over a host page, pages fill the viewport unless they are contained.
    const isFitted = !!fit && (!hasHost || !!contained);

    const layers = useMemo(() => [...snapshot.layers, ...snapshot.prerendered], [snapshot]);

    function renderLayer(layer: Layer, index: number): ReactElement {
      const { id } = layer.entry;
      const isOverModal = lowestModal >= 0 && index > lowestModal;
      const isOnStack = index < snapshot.layers.length;
      const scope = store.scopes.get(id)!;
      const drawn = <LayerView key={id} {...{ scope, layer, looks, elements, isOverModal, isOnStack }} />;
      if (!Activity || !layer.isPrerendered) return drawn;
      return (
        <Activity key={`prerendered ${id}`} mode={isOnStack ? 'visible' : 'hidden'}>
          {drawn}
        </Activity>
      );
    }

    return (
      <Inherited texts={texts} components={components} onRetry={onRetry} viewProps={viewProps}>
        <div
          {...divProps}
          ref={elements.root}
          className={['rss-view', !hasHost && !contained && !fit && 'rss-whole', className].filter(Boolean).join(' ')}
          style={{ background: hasHost ? undefined : backgroundOf(snapshot.layers), ...style }}
          data-host={hasHost ? '' : undefined}
          data-contained={contained ? '' : undefined}
          data-split={snapshot.emptyDetail && ''}
          data-fit={isFitted ? (findFitted(snapshot.layers) ? 'page' : 'host') : undefined}
        >
          <span className="rss-guard" />
          {hasHost && (
            <div ref={elements.host} className="rss-host" data-state={snapshot.host}>
              <ScopeContext.Provider value={store.host}>{children}</ScopeContext.Provider>
            </div>
          )}
          {snapshot.failure && !hasHost && (
            <FailureView
              elementRef={elements.failure}
              store={store}
              failure={snapshot.failure}
              state={snapshot.host}
              errorView={errorView}
            />
          )}
          {snapshot.emptyDetail && snapshot.emptyDetail !== 'hidden' && (
            <div ref={elements.emptyDetail} className="rss-empty-detail">
              {emptyDetail}
            </div>
          )}
          {layers.map(renderLayer)}
          {isFitted && <HeightTransition root={elements.root} layers={snapshot.layers} transitions={transitions} />}
          <Sweeper layers={layers} />
          {hud !== undefined && (
            <div ref={elements.hud} className="rss-hud">
              <ScopeContext.Provider value={store.outside}>{hud}</ScopeContext.Provider>
            </div>
          )}
          <span className="rss-guard" />
        </div>
      </Inherited>
    );
  });

/**
 * React keeps the render before the last, and with it a closed screen's props. An update here overwrites that copy in
 * its ancestors and siblings, and renders none of them.
 */
function Sweeper({ layers }: { layers: readonly Layer[] }): null {
  const [, sweep] = useState({});
  const ids = useRef<readonly string[]>([]);
  useEffect(() => {
    const before = ids.current;
    ids.current = layers.map(({ entry }) => entry.id);
    if (before.some((id, index) => id !== ids.current[index])) sweep({});
  }, [layers]);
  return null;
}
