'use client';
import {
  forwardRef,
  memo,
  useContext,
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
import type { Engine } from '../core/engine.ts';
import { backgroundOf, type Layer } from '../core/scene.ts';
import { isSameList } from '../core/util.ts';
import { ScopeContext, useScope } from '../react/scope.ts';
import { FailureView, type ErrorView } from './error-view.tsx';
import { LayerView, type Looks } from './layer.tsx';
import type { Presentations } from './presentations.tsx';
import { TextsContext, type ScreenTexts } from './texts.ts';
import { useStage } from './use-stage.ts';

/** Props of `ScreenStackView`. Those of a `div` go to its root. */
export interface ScreenStackViewProps extends HTMLAttributes<HTMLDivElement> {
  /** The host page: under every screen, in normal document flow, and not an entry. */
  children?: ReactNode;
  /** Drawn over every screen. It is never inert, and Tab reaches it from a dialog. */
  hud?: ReactNode;
  /** Screens fill and block only the view's own box, not the viewport. */
  contained?: boolean;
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
  /** Translations of the built-in texts. Nested views inherit them. */
  texts?: Partial<ScreenTexts>;
}

/** Layers are rendered in groups of this size, so that a change costs React the same at any depth. */
const GROUP_SIZE = 32;

/** Draws the stack from its topmost opaque screen up, makes covered screens inert, and gives the top the keyboard. */
export const ScreenStackView: ForwardRefExoticComponent<ScreenStackViewProps & RefAttributes<HTMLDivElement>> =
  /* @__PURE__ */ forwardRef(function ScreenStackView(
    {
      children,
      hud,
      contained,
      transitions = true,
      presentations,
      loadingView,
      loadingDelay,
      loadingMinDuration,
      errorView,
      texts,
      className,
      style,
      ...divProps
    }: ScreenStackViewProps,
    ref,
  ): ReactElement {
    const { engine } = useScope('<ScreenStackView>');
    const scene = useSyncExternalStore(
      engine.stack.subscribe,
      () => engine.scene,
      () => engine.firstScene ?? engine.scene,
    );
    const root = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => root.current!, []);
    const hasHost = children !== undefined && children !== null;
    const groups = inGroups(engine, scene.layers);
    useStage(engine, root, scene, groups, { hasHost, loadingView, transitions, loadingDelay, loadingMinDuration });
    const looks = useMemo(
      () => ({ hasHost, transitions, presentations, loadingView, errorView }),
      [hasHost, transitions, presentations, loadingView, errorView],
    );

    const outerTexts = useContext(TextsContext);

    return (
      <TextsContext.Provider value={texts ?? outerTexts}>
        <div
          {...divProps}
          ref={root}
          className={['rss-view', !hasHost && !contained && 'rss-whole', className].filter(Boolean).join(' ')}
          style={{ background: hasHost ? undefined : backgroundOf(scene.layers), ...style }}
          data-host={hasHost ? '' : undefined}
          data-contained={contained ? '' : undefined}
        >
          <span className="rss-guard" />
          {hasHost && (
            <div className="rss-host" data-state={scene.host}>
              <ScopeContext.Provider value={engine.host}>{children}</ScopeContext.Provider>
            </div>
          )}
          {scene.failure && !hasHost && (
            <FailureView engine={engine} failure={scene.failure} state={scene.host} errorView={errorView} />
          )}
          {groups.map((layers, group) => (
            <LayerGroup key={group} engine={engine} layers={layers} looks={looks} />
          ))}
          <Sweeper engine={engine} />
          {hud !== undefined && (
            <div className="rss-hud">
              <ScopeContext.Provider value={engine.outside}>{hud}</ScopeContext.Provider>
            </div>
          )}
          <span className="rss-guard" />
        </div>
      </TextsContext.Provider>
    );
  });

/**
 * React keeps the render before the last, and with it a closed screen's props. An update here overwrites that copy in
 * its ancestors and siblings, and renders none of them.
 */
function Sweeper({ engine }: { engine: Engine }): null {
  const [, sweep] = useState({});
  const lastDeparted = engine.departed.at(-1)?.id;
  useEffect(() => {
    // oxlint-disable-next-line react/set-state-in-effect -- the second render is the purpose
    if (lastDeparted) sweep({});
  }, [lastDeparted]);
  return null;
}

/** A layer keeps its group for life, since moving it would remount its screen. */
function inGroups(engine: Engine, layers: readonly Layer[]): Layer[][] {
  const groups: Layer[][] = [];
  const lastGrouped = layers.findLastIndex(({ entry }) => engine.live.get(entry.id)?.group !== undefined);
  let group = 0;
  layers.forEach((layer, index) => {
    const live = engine.live.get(layer.entry.id);
    if (!live) return;
    group = live.group ??= index < lastGrouped ? group : Math.max(group, Math.floor(index / GROUP_SIZE));
    (groups[group] ??= []).push(layer);
  });
  return groups;
}

const LayerGroup = /* @__PURE__ */ memo(
  ({ engine, layers, looks }: { engine: Engine; layers: Layer[]; looks: Looks }) => (
    <>
      {layers.map((layer) => (
        <LayerView key={layer.entry.id} live={engine.live.get(layer.entry.id)!} layer={layer} looks={looks} />
      ))}
      <Sweeper engine={engine} />
    </>
  ),
  (before, after) => before.looks === after.looks && isSameList(before.layers, after.layers),
);
