'use client';
import { useEffect } from 'react';
import type { AddonProps } from '../view/addons.ts';

/** Less than this many pixels is a browser's toolbar or rounding. */
const MIN_KEYBOARD = 40;

/**
 * Pads a layer so that its panel lies in the part of the window that the on-screen keyboard leaves. Phones lay the
 * keyboard over the page and pan what is left, so both ends may be out of sight.
 */
export function useKeyboardRoom(element: AddonProps['element'], isDrawn: boolean): void {
  useEffect(() => {
    const layer = element.current!;
    const window = layer.ownerDocument.defaultView!;
    const viewport = window.visualViewport;
    if (!isDrawn || !viewport) return undefined;

    function pad(top: number, bottom: number): void {
      layer.toggleAttribute('data-keyboard', bottom >= 1);
      layer.style.paddingTop = top >= 1 ? `${top}px` : '';
      layer.style.paddingBottom = bottom >= 1 ? `${bottom}px` : '';
    }

    function fit(event?: Event): void {
      const { height, offsetTop, scale } = viewport!;
      // A user who has zoomed in wants to pan across the panel.
      const hasKeyboard = scale < 1.01 && layer.ownerDocument.documentElement.clientHeight - height > MIN_KEYBOARD;
      if (!hasKeyboard) return pad(0, 0);
      const { top, bottom } = layer.getBoundingClientRect();
      pad(offsetTop - top, bottom - offsetTop - height);
      if (event?.type !== 'scroll') layer.querySelector(':focus')?.scrollIntoView({ block: 'nearest' });
    }

    // The keyboard may be up already. Asking now would lay the page out early.
    const frame = window.requestAnimationFrame(() => fit());
    viewport.addEventListener('resize', fit);
    viewport.addEventListener('scroll', fit);
    return () => {
      window.cancelAnimationFrame(frame);
      viewport.removeEventListener('resize', fit);
      viewport.removeEventListener('scroll', fit);
      pad(0, 0);
    };
  }, [element, isDrawn]);
}
