import type { Layer, Snapshot } from '../core/layers.ts';
import type { Traits } from '../core/traits.ts';

export interface LayerElement {
  readonly element: HTMLElement;
  readonly layer: Layer;
  /** Gives the element that its `returnFocus` names. */
  readonly returnFocus: ReturnFocus | undefined;
}

export type ReturnFocus = () => HTMLElement | undefined;

/** What a view has committed to the DOM. */
export interface Drawing {
  /** Bottom first. */
  readonly layers: readonly LayerElement[];
  /** What lies beneath the layers: the host page, or else the error view of a stack whose bottom screen failed. */
  readonly host: HTMLElement | undefined;
  readonly failure: HTMLElement | undefined;
  readonly baseState: Snapshot['host'];
  /** What lies beneath the details of a split view. */
  readonly emptyDetail: HTMLElement | undefined;
  readonly hud: HTMLElement | undefined;
  readonly isContained: boolean;
  /** Some layer is animating in or out. */
  readonly isMoving: boolean;
}

/** What the DOM code asks of a view's stack. */
export interface StackPort {
  /** False while the stack is inactive, or nested in a covered screen. */
  isOnTop(): boolean;
  handlesBack(): boolean;
  /** Whether a screen has a use for the trigger, or stands in its way. */
  answersTo(trigger: 'escape' | 'back'): boolean;
  dismiss(trigger: 'escape' | 'back' | 'backdrop'): void;
  /** Whether a screen on top, or the one with this id, has rendered this element through a portal. */
  hasRendered(element: Element, id?: string): boolean;
}

/** The layer that is on top in a view. */
export interface Top {
  readonly element: HTMLElement;
  readonly traits: Traits;
  /** It lies over the whole viewport, or the whole of a contained view: it is modal, or over a host page. */
  readonly isFloating: boolean;
  /** With `'leaving'`, it has left the stack, but holds the page until its `exit` has ended. */
  readonly shows: 'loading' | 'content' | 'leaving';
}

/** A panel or popover that nothing covers. */
export interface Panel extends Top, LayerElement {}

/** One view, as the layer manager sees it. */
export interface ViewState {
  readonly root: HTMLElement;
  readonly port: StackPort;
  drawing: Drawing | undefined;
  /** What the panels lie over. Absent while that is the host page. */
  top: Top | undefined;
  /** Bottom first. */
  panels: readonly Panel[];
}
