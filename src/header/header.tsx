'use client';
import {
  forwardRef,
  useImperativeHandle,
  useMemo,
  useRef,
  useSyncExternalStore,
  type ForwardRefExoticComponent,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
  type RefAttributes,
} from 'react';
import { dismissEntry } from '../core/requests.ts';
import { screenStatusOf } from '../core/scope.ts';
import type { Scope } from '../core/store.types.ts';
import { rootOf } from '../core/tree.ts';
import { useLayoutEffect } from '../react/layout-effect.ts';
import { useScope } from '../react/scope.ts';
import { useIsServerRender } from '../react/use-is-server-render.ts';
import { useTexts } from '../view/texts.ts';
import { followLayers } from './motion.ts';
import { adoptStyles, STYLES } from './styles.ts';
import { findClosed, headerTitles, nameBeneath, nameOf } from './way-back.ts';

/** Props of `ScreenHeader`. Those of a `div` go to its root. */
export interface ScreenHeaderProps extends Omit<HTMLAttributes<HTMLDivElement>, 'title'> {
  /** The page's heading. Default: the screen's `title`, else its `label`. */
  title?: ReactNode;
  /** The heading's level. Default: 1. */
  level?: 1 | 2 | 3 | 4 | 5 | 6;
  /** Buttons at the end of the bar. */
  actions?: ReactNode;
  /** What stands at the start of the bar in place of the back button, or `null` for nothing. */
  back?: ReactNode;
  /** The back button's text, or `''` for the arrow alone. Default: the name of the page that it leads to. */
  backLabel?: string;
  /** A second row that stays with the bar, such as a search field. */
  children?: ReactNode;
}

/**
 * An app bar with a title, actions and a back button that names where it leads. Put it first in a page.
 *
 * @example
 * <ScreenHeader title="Order 42" actions={<button onClick={share}>Share</button>} />
 */
export const ScreenHeader: ForwardRefExoticComponent<ScreenHeaderProps & RefAttributes<HTMLDivElement>> =
  /* @__PURE__ */ forwardRef(function ScreenHeader(
    { title, level = 1, actions, back, backLabel, className, children, ...divProps }: ScreenHeaderProps,
    ref,
  ): ReactElement {
    const scope = useScope('<ScreenHeader>');
    const root = useRef<HTMLDivElement>(null);
    const name = useWhileShowing(scope, nameOf);
    const isFromServer = useIsServerRender();
    useImperativeHandle(ref, () => root.current!, []);

    useLayoutEffect(() => {
      adoptStyles(root.current!);
      return followLayers(root.current!);
    }, []);

    // Never taken back, so that a page which sleeps or is unmounted while hidden keeps its name.
    useLayoutEffect(() => {
      if (typeof title === 'string') headerTitles.set(scope, title);
    }, [scope, title]);

    const Heading = `h${level}` as const;
    const heading = title === undefined ? name : title;
    return (
      <div {...divProps} ref={root} className={className ? `rss-header ${className}` : 'rss-header'}>
        {/* React 18 would escape the rules if they were children. */}
        {isFromServer && <style dangerouslySetInnerHTML={{ __html: STYLES }} />}
        <div className="rss-header-bar">
          <div className="rss-header-start">
            {back === undefined ? <BackButton scope={scope} label={backLabel} /> : back}
          </div>
          {heading || heading === 0 ? <Heading className="rss-header-title">{heading}</Heading> : <span />}
          <div className="rss-header-actions">{actions}</div>
        </div>
        {children}
      </div>
    );
  });

/** The name of the page that going back leads to: `''` if that has none, and undefined if there is no way back. */
function findDestination(scope: Scope): string | undefined {
  const closed = findClosed(scope);
  return closed && (nameBeneath(closed) ?? '');
}

function BackButton({ scope, label }: { scope: Scope; label: string | undefined }): ReactElement | null {
  const destination = useWhileShowing(scope, findDestination);
  // An app that has translated only `back` gets no English.
  const { back, backTo = back ? `${back}, {title}` : 'Back to {title}' } = useTexts();
  if (destination === undefined) return null;
  const plain = back ?? 'Back';
  const name = label || destination;
  const text = label ?? (destination || plain);

  function goBack(): void {
    const closed = findClosed(scope);
    if (closed) dismissEntry(closed.store, closed.id, 'back');
  }

  return (
    <button
      type="button"
      className="rss-header-back"
      aria-label={name && name !== plain ? backTo.replace('{title}', () => name) : plain}
      onClick={goBack}
    >
      <svg viewBox="0 0 24 24" fill="none" stroke="currentColor" strokeWidth="2.4" aria-hidden="true">
        <path d="M15 4l-8 8 8 8" strokeLinecap="round" strokeLinejoin="round" />
      </svg>
      {text && <span>{text}</span>}
    </button>
  );
}

/** Reads from the tree of stacks. A page that is hidden or on its way out keeps what it last read. */
function useWhileShowing(scope: Scope, read: (scope: Scope) => string | undefined): string | undefined {
  const getValue = useMemo(() => {
    let last: { value: string | undefined } | undefined;
    return () => {
      const { isVisible, isLeaving } = screenStatusOf(scope);
      if (!last || (isVisible && !isLeaving)) last = { value: read(scope) };
      return last.value;
    };
  }, [scope, read]);
  return useSyncExternalStore(rootOf(scope.store).stack.subscribe, getValue, getValue);
}
