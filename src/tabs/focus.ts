'use client';
import { useEffect, useRef } from 'react';
import { focusFirst, focusScreen } from '../dom/focus.ts';
import { activeElement, isWithin } from '../dom/tree.ts';
import type { AddonProps, ViewPlugin } from '../view/addons.ts';
import type { Tab } from './definition.ts';

/** Gives focus to a tab's top screen when Back or a link has hidden the tab that had it. Focus on the bar stays there. */
export function followFocus(getCurrent: () => Tab): ViewPlugin {
  const first = getCurrent();
  // A page in the first render steals no focus.
  let hasSwitched = false;

  function FocusOnShow({ layer: { entry, status, phase }, element }: AddonProps): null {
    const isShown = status.isTop && phase === 'shown';
    const { traits } = entry;
    const last = useRef<Element>(undefined);
    useEffect(() => {
      const layer = element.current!;
      const note = ({ target }: Event): unknown => (last.current = target as Element);
      layer.addEventListener('focusin', note);
      return () => layer.removeEventListener('focusin', note);
    }, [element]);
    useEffect(() => {
      hasSwitched ||= getCurrent() !== first;
      const layer = element.current!;
      const active = activeElement(layer.ownerDocument)!;
      const isInOtherTab = !isWithin(layer.closest('.rss-tab')!, active) && !!active.closest('.rss-tab');
      if (isShown && hasSwitched && active !== layer && (isWithin(active, layer) || isInOtherTab)) {
        if (!focusFirst([last.current])) focusScreen({ element: layer, traits });
      }
    }, [isShown, element, traits]);
    return null;
  }
  return { name: 'tab-focus', Addon: FocusOnShow };
}
