import { listenOn } from '../dom/events.ts';
import { adoptRules } from '../dom/page-rules.ts';
import { activeElement } from '../dom/tree.ts';
import { isControl } from './candidates.ts';

const MARK = 'data-screen-focus';

/** The outline is in no layer, so that it beats a reset such as MUI's. A rule like `.poster:focus` still beats it. */
const RULES: string =
  `[${MARK}]{outline:var(--screen-focus-ring,3px solid var(--screen-accent,Highlight))}` +
  `@layer theme.screen-stack{[${MARK}]{outline-offset:2px;scroll-margin:.5rem}` +
  `[${MARK}]:is([role^=menuitem],[role=option],[role=tab]){outline-offset:-3px}}`;

/** Focuses a control as a keyboard would, and scrolls no further than it takes to show it. */
export function focusControl(control: HTMLElement): void {
  control.focus({ preventScroll: true, focusVisible: true } as FocusOptions);
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/**
 * Marks the focused control from `show` until the next press of a pointer. `:focus-visible` is not enough: browsers do
 * not count a pad as a keyboard, so after one click they draw no ring.
 */
export function createRing(document: Document, stops: (() => void)[]): { show(): void } {
  const listen = listenOn(document.documentElement, stops);
  const styled = new WeakSet<Node>();
  let isOn = false;
  let marked: Element | undefined;

  function mark(element: HTMLElement | undefined): void {
    if (element === marked) return;
    marked?.removeAttribute(MARK);
    marked = element && isControl(element) ? element : undefined;
    if (!marked) return;
    marked.setAttribute(MARK, '');
    const tree = marked.getRootNode() as Document | ShadowRoot;
    if (!styled.has(tree)) stops.push(adoptRules(tree, document.defaultView!, RULES));
    styled.add(tree);
  }

  function turn(on: boolean): void {
    isOn = on;
    mark(on ? (activeElement(document) as HTMLElement) : undefined);
  }

  listen(['pointerdown'], () => turn(false));
  listen(['focusin'], () => turn(isOn));
  listen(['focusout'], () => mark(undefined));
  stops.push(() => turn(false));
  return { show: () => turn(true) };
}
