'use client';
import { memo, useEffect, useId, useMemo, useRef, type ReactElement, type ReactNode, type SyntheticEvent } from 'react';
import { safely } from '../core/engine.ts';
import type { LiveEntry } from '../core/live-entry.ts';
import type { Layer } from '../core/scene.ts';
import { focusAnyway } from '../dom/focus.ts';
import { silenceMedia } from '../dom/media.ts';
import { afterMotion } from '../dom/motion.ts';
import { park } from '../dom/parking.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';
import { ScopeContext } from '../react/scope.ts';
import { addonsOf } from './addons.ts';
import { Content } from './content.tsx';
import { ErrorBoundary, type ErrorView } from './error-view.tsx';
import { loadingViewOf } from './loading-view.tsx';
import { chromeFor, type Presentations } from './presentations.tsx';

/** The view's props that every layer needs. */
export interface Looks {
  hasHost: boolean;
  transitions: boolean;
  presentations: Presentations | undefined;
  loadingView: ReactNode;
  errorView: ErrorView;
}

const flag = (isSet: boolean): '' | undefined => (isSet ? '' : undefined);

/** One entry's element. Its attributes are what the stylesheet and the stage go by. */
export const LayerView = /* @__PURE__ */ memo(function LayerView(props: {
  live: LiveEntry;
  layer: Layer;
  looks: Looks;
}): ReactElement {
  const { live, layer, looks } = props;
  const { entry, state, phase, isMoving, isParked, direction, status } = layer;
  const { presentation, label, role, className, background, side, transition } = entry.options;
  const element = useRef<HTMLDivElement>(null);
  const contentElement = useRef<HTMLDivElement>(null);
  const isPage = presentation === 'page';
  const isOut = phase === 'out';
  const isSilent = status.isPaused || !status.isVisible;

  // Passive, so that the stage has changed `inert` first and the page is restyled only once.
  useEffect(() => {
    if (!isMoving) return undefined;
    return afterMotion(element.current!, () => {
      live[isOut ? 'isDone' : 'hasArrived'] = true;
      live.engine.schedule();
    });
  }, [live, isMoving, isOut]);

  useEffect(() => {
    if (!isSilent) return undefined;
    const stop = silenceMedia(element.current!);
    return () => stop(!live.hasLeft);
  }, [live, isSilent]);

  // A team's own chrome may not have rendered its children yet.
  useLayoutEffect(() => (isParked && contentElement.current ? park(contentElement.current) : undefined), [isParked]);

  /** `inert` does not reach what a hidden screen has portalled out, but React's events do come through here. */
  function blockPortals(event: SyntheticEvent): void {
    if (!event.isTrusted || live.engine.order.some(({ owner }) => owner === live)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'focus') focusAnyway(element.current!.parentNode!.querySelector(':scope>[data-state=top]'));
  }

  const onPortalEvent = state === 'hidden' ? blockPortals : undefined;
  const Chrome = chromeFor(entry, looks.presentations);
  const name = useMemo(
    () => (typeof label === 'function' ? safely(live.engine, () => label(entry.props)) : label),
    [live, label, entry.props],
  );
  const loadingView = loadingViewOf(entry, looks.loadingView);
  const motion = looks.transitions && direction !== 'none' ? transition : 'none';
  // A screen's `autoFocus` has its styles computed before it counts as shown, so its transition must be ready by then.
  const moving = isMoving ? '' : layer.hasShown || layer.showsLoading ? undefined : 'soon';
  const content = (
    <>
      <div ref={contentElement} className="rss-content">
        {layer.showsLoading && (
          <ErrorBoundary live={live} errorView={looks.errorView}>
            {loadingView}
          </ErrorBoundary>
        )}
        {layer.content !== 'none' && (
          <Content
            live={live}
            entry={entry}
            isAsleep={layer.content === 'asleep'}
            loadingView={loadingView}
            errorView={looks.errorView}
          />
        )}
      </div>
      {[...addonsOf(live.engine)].map(
        ([key, Addon]) => Addon && <Addon key={key} layer={layer} element={element} transitions={looks.transitions} />,
      )}
    </>
  );

  return (
    <div
      ref={element}
      id={useId()}
      className={className && !Chrome ? `rss-layer ${className}` : 'rss-layer'}
      style={background && !Chrome ? { background } : undefined}
      tabIndex={-1}
      role={role ?? (isPage ? name && 'region' : 'dialog')}
      aria-label={name}
      data-screen={entry.name}
      data-entry={entry.id}
      data-state={state}
      data-phase={phase}
      data-presentation={presentation}
      data-side={presentation === 'sheet' ? (side ?? 'bottom') : side}
      data-transition={motion}
      data-moving={motion === 'none' ? undefined : moving}
      data-direction={direction}
      data-floating={flag(!isPage || looks.hasHost)}
      data-transparent={flag(entry.options.transparent)}
      data-behind={flag(layer.isBehind)}
      data-parked={flag(isParked)}
      onFocusCapture={onPortalEvent}
      onPointerDownCapture={onPortalEvent}
      onClickCapture={onPortalEvent}
      onKeyDownCapture={onPortalEvent}
    >
      <ScopeContext.Provider value={live}>
        {Chrome ? (
          <Chrome entry={entry} className={className} background={background}>
            {content}
          </Chrome>
        ) : (
          content
        )}
      </ScopeContext.Provider>
    </div>
  );
});
