'use client';
import type { ReactElement } from 'react';
import type { AddonProps, ViewPlugin } from '../view/addons.ts';
import { useKeyboardRoom } from './keyboard-room.ts';
import { SheetHandle } from './sheet-handle.tsx';
import { SwipeBack } from './swipe-back.ts';

/** Options of `gestures`. */
export interface GestureOptions {
  /** How near a page's edge a swipe back must begin, in pixels. 0 turns it off. Default: 24. */
  edgeWidth?: number;
  /** Lets a mouse swipe back too. Default: false, since a drag from the margin is how people select text. */
  mouseSwipe?: boolean;
}

/**
 * Lets users swipe pages back and drag sheets, between their `snapPoints` or away, and keeps panels clear of the
 * on-screen keyboard. It covers nested stacks too.
 */
export function gestures({ edgeWidth = 24, mouseSwipe = false }: GestureOptions = {}): ViewPlugin {
  if (typeof edgeWidth !== 'number' || !(edgeWidth >= 0)) {
    throw new RangeError(`gestures() cannot use an edgeWidth of ${edgeWidth}. Pass a number of pixels, 0 or more.`);
  }
  return {
    name: 'gestures',
    Addon(props) {
      const { entry, state } = props.layer;
      const { hasPanel, isModal, isModeless, dismissOn } = entry.traits;
      if (hasPanel) return <PanelAddon {...props} />;
      const swipes = !isModal && !isModeless && edgeWidth > 0 && state !== 'hidden' && dismissOn.includes('drag');
      return swipes && <SwipeBack {...props} edgeWidth={edgeWidth} withMouse={mouseSwipe} />;
    },
  };
}

function PanelAddon(props: AddonProps): ReactElement | null {
  const { entry, state } = props.layer;
  const { side } = entry.traits;
  useKeyboardRoom(props.element, state !== 'hidden');
  return side ? <SheetHandle {...props} side={side} /> : null;
}
