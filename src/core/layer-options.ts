/**
 * How a screen is framed: `'page'` is opaque, `'overlay'` is transparent with no chrome, and `'dialog'` and `'sheet'`
 * lie over a backdrop. A `'popover'` stands by its anchor, and needs the `popovers()` plugin. Any other name refers to
 * the view's `presentations`.
 */
export type Presentation = 'page' | 'overlay' | 'dialog' | 'sheet' | 'popover' | (string & {});

/** Presentations by media query. The last query that matches wins. With none, and on a server, `base` does. */
export interface ResponsivePresentation {
  readonly base: Presentation;
  readonly [query: string]: Presentation;
}

/** A DOM element. The core is compiled without the DOM's types. */
export interface ElementLike {
  readonly nodeType: number;
  getBoundingClientRect(): unknown;
}

/** An element, or a ref to one. */
export type ElementSource = ElementLike | { readonly current: ElementLike | null | undefined };

/** What a popover stands by: an element, a ref, or a point in the viewport. */
export type Anchor = ElementSource | { readonly x: number; readonly y: number };

type PlacementSide = 'top' | 'bottom' | 'left' | 'right' | 'start' | 'end';

/** A side of the anchor, and after a hyphen the edge to line up with. `start` and `end` follow the writing direction. */
export type Placement = PlacementSide | `${PlacementSide}-${'start' | 'end'}`;

/** A way for the user to close a screen without answering it. */
export type DismissTrigger = 'escape' | 'backdrop' | 'back' | 'drag' | 'navigation';

/** A screen together with its props. A JSX element is one; without React, write the object by hand. */
export interface ScreenElement {
  readonly type: unknown;
  readonly props: unknown;
}

/** The options that a screen's definition sets and a single call may override. */
export interface LayerOptions<Props = unknown> {
  /** How the screen is framed: a name, or names by media query. Default: `'page'`. */
  presentation?: Presentation | ResponsivePresentation;
  /** False makes a transparent screen a panel, which leaves what is beneath it usable. A popover is never modal. */
  modal?: boolean;
  /** Whether the screens below show through. Default: false for a page, else true. */
  transparent?: boolean;
  /** The accessible name. Default: the screen's first heading. */
  label?: string | { of(props: Props): string }['of'];
  /** The accessible description. Default: the element in the screen that has `data-screen-description`. */
  description?: string | { of(props: Props): string }['of'];
  /** Where focus goes when it closes. A function is called then. Default: the element that opened it. */
  returnFocus?: ElementSource | (() => ElementLike | null | undefined) | null;
  /** Use `'alertdialog'` for a question that interrupts the user. Default: `'dialog'`, and none for a page. */
  role?: 'dialog' | 'alertdialog';
  /** How the user may dismiss it; `[]` makes it mandatory. Default: back and drag for a page, else every trigger. */
  dismissOn?: readonly DismissTrigger[];
  /** False for a screen that a router's URL owns: it adds no history entry, and no navigation dismisses it. */
  history?: boolean;
  /**
   * What happens under an opaque screen: `'keep'` (the default) stays mounted, `'sleep'` keeps state but stops effects
   * (React 19.2 and later; it is `'keep'` before that), and `'unmount'` starts afresh on return.
   */
  whenHidden?: 'keep' | 'sleep' | 'unmount';
  /** Whether it pauses the screens below. Default: true, and false for a panel or popover. */
  pauseBelow?: boolean;
  /** Whether a screen above can pause it. Default: true. */
  pausable?: boolean;
  /** What shows while it loads, or `null` for nothing. Default: the view's `loadingView`. */
  loadingView?: ScreenElement | string | null;
  /**
   * `'fade'`, `'none'`, `'ios'` (a page slides in while the one beneath gives way), or a name for your own CSS to match
   * as `data-transition`. Default: its presentation's.
   */
  transition?: 'fade' | 'ios' | 'none' | (string & {});
  /** A class for its surface: the panel of a dialog or sheet, else the layer. */
  className?: string;
  /** A CSS background for its surface, and for the view while it is the lowest visible screen. */
  background?: string;
  /** The edge that a sheet comes from; `'start'` and `'end'` follow the writing direction. Default: `'bottom'`. */
  side?: 'top' | 'bottom' | 'left' | 'right' | 'start' | 'end';
  /** Where a sheet may rest, as fractions of the view between 0 and 1. Needs the `gestures()` plugin. */
  snapPoints?: readonly number[];
  /** Hears that a sheet has gone to another of its `snapPoints`. */
  onSnap?(point: number): void;
  /** What a popover stands by. Default: the element that opened it. */
  anchor?: Anchor | null;
  /** Where a popover stands, if there is room. Default: `'bottom'`, and `'bottom-start'` by a point. */
  placement?: Placement;
  /** The gap between a popover and its anchor, in pixels. Default: 6, more with an arrow, and none by a point. */
  offset?: number;
  /** Draws an arrow from a popover to its anchor. */
  arrow?: boolean;
}
