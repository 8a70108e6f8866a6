'use client';
import { memo, useId, useMemo, useRef, useState, type ReactElement, type ReactNode, type SyntheticEvent } from 'react';
import { safely } from '../core/errors.ts';
import type { Layer } from '../core/layers.ts';
import type { EntryScope } from '../core/store.types.ts';
import { withoutUndefined } from '../core/util.ts';
import { focusAnyway } from '../dom/focus.ts';
import { findNativeModal, showModal } from '../dom/native-modal.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';
import { ScopeContext } from '../react/scope.ts';
import { addonsOf } from './addons.ts';
import { Content } from './content.tsx';
import { ErrorBoundary, type ErrorView } from './error-view.tsx';
import { loadingViewOf } from './loading-view.tsx';
import { MovableContent } from './movable-content.tsx';
import { attributesOf } from './outlet.tsx';
import { hearProbes } from './portal-probe.ts';
import { chromeFor, variantsOf, type Presentations } from './presentations.tsx';
import type { ViewElements } from './use-layer-manager.ts';
import { usePresence } from './use-presence.ts';
import { useMediaQueries, usePresentationCheck } from './use-presentation.ts';
import { useSilence } from './use-silence.ts';

/** The view's props that every layer needs. */
export interface Looks {
  hasHost: boolean;
  isContained: boolean;
  transitions: boolean;
  presentations: Presentations | undefined;
  loadingView: ReactNode;
  errorView: ErrorView;
}

const flag = (isSet: boolean): '' | undefined => (isSet ? '' : undefined);

/** As the ref of a layer's first child, it runs before the screen's `autoFocus`, which an inert layer would lose. */
function showParentAsModal(child: HTMLElement | null): void {
  if (child) showModal(child.parentElement as HTMLDialogElement);
}

/** A layer that opens over a native modal has to be one itself. That is decided once, when it comes onto the stack. */
function useTagName(root: ViewElements['root'], isContained: boolean, isOnStack: boolean): 'div' {
  const choose = (): string => (root.current && !isContained && findNativeModal(root.current) ? 'dialog' : 'div');
  const [chosen, setChosen] = useState(() => ({ tagName: choose(), isOnStack }));
  if (isOnStack && !chosen.isOnStack) setChosen({ tagName: choose(), isOnStack });
  return chosen.tagName as 'div';
}

/** One entry's element. Its `data-*` attributes are for the stylesheet. */
export const LayerView = /* @__PURE__ */ memo(function LayerView(props: {
  scope: EntryScope;
  layer: Layer;
  looks: Looks;
  elements: ViewElements;
  /** A dialog or panel is drawn beneath it, so it needs a z-index even if it is a page. */
  isOverModal: boolean;
  /** False while only a preload has rendered it. */
  isOnStack: boolean;
}): ReactElement {
  const { scope, layer, looks, elements, isOverModal } = props;
  const { store } = scope;
  const { entry, state, phase, direction } = layer;
  const { traits } = entry;
  const { presentation, label, description, role, className, background, transition } = entry.options;
  const element = useRef<HTMLDivElement>(null);
  const motion = looks.transitions && direction !== 'none' ? transition : 'none';
  // A screen's `autoFocus` computes styles before any effect here has run, so its transition must be ready by then.
  const [firstMoving] = useState(motion === 'none' ? undefined : 'soon');
  usePresence(scope, layer, element, motion !== 'none');
  useMediaQueries(scope, entry, element);
  usePresentationCheck(scope, entry, looks.presentations);
  const Element = useTagName(elements.root, looks.isContained, props.isOnStack);

  useLayoutEffect(() => {
    elements.layers.set(entry.id, element.current!);
    return () => void elements.layers.delete(entry.id);
  }, [elements, entry.id]);

  const silencing = useSilence(scope, layer, element, props.isOnStack);

  /** `inert` does not reach what a hidden screen has portalled out, but React's events do come through here. */
  function blockPortals(event: SyntheticEvent): void {
    if (!event.isTrusted || [...store.state.byId.values()].some(({ ownerId }) => ownerId === entry.id)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === 'focus') focusAnyway(elements.layers.get(store.state.entries.at(-1)?.id ?? ''));
  }

  const onPortalEvent = state === 'hidden' ? blockPortals : undefined;
  const Chrome = chromeFor(entry, looks.presentations);
  const isMovable = variantsOf(entry).some((variant) => chromeFor(variant, looks.presentations) !== Chrome);
  const frame = (framed: ReactNode): ReactNode =>
    Chrome ? (
      <Chrome entry={entry} className={className} background={background}>
        {framed}
      </Chrome>
    ) : (
      framed
    );
  const [name, describedAs] = useMemo(
    () =>
      [label, description].map((text) => (typeof text === 'function' ? safely(store, () => text(entry.props)) : text)),
    [store, label, description, entry.props],
  );
  const id = useId();
  const floats = traits.isModal || traits.isModeless;
  const loadingView = loadingViewOf(entry, looks.loadingView);
  const content = (
    <>
      {layer.showsLoading && (
        <div className="rss-content">
          <ErrorBoundary scope={scope} errorView={looks.errorView}>
            {loadingView}
          </ErrorBoundary>
        </div>
      )}
      {layer.content !== 'none' && (
        <Content
          // A definition that comes to light may bring an `enter`, and its screen starts afresh with the data.
          key={entry.options.enter ? 'entered' : 'plain'}
          scope={scope}
          entry={entry}
          maySleep={layer.isPrerendered || entry.options.whenHidden === 'sleep'}
          isAsleep={layer.content === 'asleep'}
          loadingView={loadingView}
          errorView={looks.errorView}
        />
      )}
      {/* They start afresh with each presentation, whose chrome may be other elements. */}
      {[...addonsOf(store)].map(
        ([key, Addon]) =>
          Addon && (
            <Addon key={`${key} ${presentation}`} layer={layer} element={element} transitions={looks.transitions} />
          ),
      )}
    </>
  );

  return (
    <Element
      {...hearProbes(scope)}
      {...silencing}
      ref={element}
      id={id}
      className={className && !Chrome ? `rss-layer ${className}` : 'rss-layer'}
      style={background && !Chrome ? { background } : undefined}
      tabIndex={-1}
      role={role ?? (floats ? 'dialog' : name || Element !== 'div' ? 'region' : undefined)}
      aria-label={name}
      aria-describedby={describedAs ? `${id}-text` : undefined}
      {...withoutUndefined(attributesOf(entry))}
      data-screen={entry.name}
      data-entry={entry.id}
      data-state={state}
      data-phase={phase}
      data-presentation={presentation}
      data-pane={layer.pane}
      data-side={traits.side}
      data-transition={motion}
      data-moving={firstMoving}
      data-direction={direction}
      data-floating={flag(floats || looks.hasHost)}
      data-modeless={flag(traits.isModeless)}
      data-over-modal={flag(isOverModal)}
      data-transparent={flag(!traits.isOpaque)}
      data-behind={flag(layer.isBehind)}
      data-collapsed={flag(layer.isCollapsed)}
      onFocusCapture={onPortalEvent}
      onPointerDownCapture={onPortalEvent}
      onClickCapture={onPortalEvent}
      onKeyDownCapture={onPortalEvent}
    >
      {Element !== 'div' && <span hidden ref={showParentAsModal} />}
      <ScopeContext.Provider value={scope}>
        {isMovable ? (
          <MovableContent chrome={Chrome} frame={frame}>
            {content}
          </MovableContent>
        ) : (
          frame(content)
        )}
      </ScopeContext.Provider>
      {describedAs && (
        <span id={`${id}-text`} hidden>
          {describedAs}
        </span>
      )}
    </Element>
  );
});
