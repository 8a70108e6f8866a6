'use client';
import {
  forwardRef,
  type AnchorHTMLAttributes,
  type MouseEvent,
  type ReactElement,
  type Ref,
  type RefAttributes,
} from 'react';
import type { CallOptions } from '../core/call.types.ts';
import type { ScreenElement } from '../core/layer-options.ts';
import type { Screen } from '../core/screen.ts';
import { toElement } from '../core/targets.ts';
import { useScreens, useScreenStack } from '../react/hooks.ts';
import { intentHandlers } from './link-intent.ts';
import { resolveLink } from './screen-urls.ts';

interface LinkBehavior extends Omit<AnchorHTMLAttributes<HTMLAnchorElement>, 'href'> {
  /** Opens the screen in place of the top one. */
  replace?: boolean;
  /** The options of the `push` or `replace`. */
  options?: CallOptions;
}

type LinkTarget<Props> =
  | { /** JSX of a screen that has a `path`. */ to: ScreenElement; props?: never }
  | ({ /** A screen that has a `path`. */ to: Screen<Props> } & ({} extends Props
      ? { props?: NoInfer<Props> }
      : { props: NoInfer<Props> }));

/** Props of `ScreenLink`: `to` as JSX, or as a screen with its `props`. The rest go to the anchor. */
export type ScreenLinkProps<Props = {}> = LinkBehavior & LinkTarget<Props>;

function isForTheBrowser(event: MouseEvent<HTMLAnchorElement>): boolean {
  const { button, metaKey, ctrlKey, shiftKey, altKey, currentTarget: anchor } = event;
  const goesElsewhere = !/^(_self)?$/i.test(anchor.target) || anchor.hasAttribute('download');
  return button !== 0 || metaKey || ctrlKey || shiftKey || altKey || goesElsewhere;
}

/**
 * A real link to a screen that has a `path`. A plain click pushes it, and any other click is the browser's.
 * Hover, focus and a press preload it.
 */
export const ScreenLink = /* @__PURE__ */ forwardRef(function ScreenLink(
  { to, props, replace, options, onClick, children, ...anchorProps }: ScreenLinkProps,
  ref: Ref<HTMLAnchorElement>,
): ReactElement {
  const target = toElement(to, props);
  const { href, open, preload } = resolveLink('<ScreenLink>', target, useScreenStack(), useScreens());

  function onAnchorClick(event: MouseEvent<HTMLAnchorElement>): void {
    onClick?.(event);
    if (event.defaultPrevented || isForTheBrowser(event)) return;
    event.preventDefault();
    open({ type: replace ? 'replace' : 'push', target, options });
  }

  return (
    <a {...anchorProps} {...intentHandlers(anchorProps, preload)} ref={ref} href={href} onClick={onAnchorClick}>
      {children}
    </a>
  );
}) as <Props = {}>(props: ScreenLinkProps<Props> & RefAttributes<HTMLAnchorElement>) => ReactElement;
