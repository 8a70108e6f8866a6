/** An open popover, as the code that dismisses it sees it. */
export interface OpenPopover {
  readonly layer: HTMLElement;
  /** Gives nothing for a popover that stands by a point. */
  findAnchor(): HTMLElement | undefined;
  /** Whether its screen has rendered this element, wherever that is in the DOM. */
  hasRendered(element: Element): boolean;
  dismiss(): void;
}
