'use client';
import { Component, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { activeElement, isWithin } from '../dom/tree.ts';
import { useIsServerRender } from '../react/use-is-server-render.ts';

interface Props {
  /** Tells one chrome from another. */
  chrome: unknown;
  /** Puts the chrome around what it is given. */
  frame(content: ReactNode): ReactNode;
  children: ReactNode;
}

/**
 * Keeps a screen's state when a media query gives it other chrome. React would remount children whose parent changes,
 * so they go through a portal into an element that moves from one chrome to the next.
 */
export function MovableContent(props: Props): ReactNode {
  const isServerRender = useIsServerRender();
  // A server has no portals.
  return isServerRender ? props.frame(props.children) : <Mover {...props} />;
}

/** `moveBefore` keeps focus, scroll and frames as they are. Safari lacks it. */
function move(element: Element, parent: Element & { moveBefore?(node: Node, before: null): void }): void {
  if (parent.moveBefore && element.isConnected && parent.isConnected) parent.moveBefore(element, null);
  else parent.append(element);
}

/** A class, because no hook runs before React changes the DOM. */
class Mover extends Component<Props> {
  readonly container: HTMLElement = Object.assign(document.createElement('div'), { className: 'rss-slot' });

  readonly fill = (slot: HTMLElement | null): void => {
    if (slot && this.container.parentElement !== slot) move(this.container, slot);
  };

  /** Takes the content out of the old chrome before that is removed, and returns what has focus in it. */
  override getSnapshotBeforeUpdate({ chrome }: Props): Element | null {
    const layer = this.container.closest('.rss-layer');
    if (chrome === this.props.chrome || !layer) return null;
    const active = activeElement(layer.ownerDocument);
    move(this.container, layer);
    return isWithin(this.container, active) ? active : null;
  }

  override componentDidUpdate(_props: Props, _state: unknown, focused: HTMLElement | null): void {
    focused?.focus();
  }

  override render(): ReactElement {
    return (
      <>
        {this.props.frame(<div className="rss-slot" ref={this.fill} />)}
        {createPortal(this.props.children, this.container)}
      </>
    );
  }
}
