import { progressOf } from '../dom/progress.ts';
import { addTo } from '../core/util.ts';
import { stopAll } from '../dom/events.ts';
import type { Follower } from '../dom/scene.ts';
import { ancestry } from '../dom/tree.ts';

/** How much of the header's width a title travels, beyond what its page does. */
const TITLE_SHIFT = 0.2;
const BACK_SHIFT = 0.08;

/** Under `transition: 'ios'`, moves the header's parts in step with any layer around it. Returns what stops that. */
export function followLayers(header: HTMLElement): () => void {
  const follower: Follower = ({ upper, parallax, tracks }, layer) => {
    if (!parallax || header.checkVisibility?.() === false) return;
    const width = header.offsetWidth * parallax;
    const isUpper = layer === upper;
    function move(selector: string, shift: number): void {
      const element = header.querySelector(selector);
      if (!element) return;
      tracks.push({
        element,
        looksAt(progress) {
          const away = isUpper ? 1 - progress : progress;
          return { opacity: 1 - away, translate: `${away * shift * width}px` };
        },
      });
    }
    // The title beneath heads for the back button, which is about to bear its name.
    move('.rss-header-title', -TITLE_SHIFT);
    move('.rss-header-start', isUpper ? BACK_SHIFT : 0);
    move('.rss-header-actions', 0);
  };
  const layers = ancestry(header).filter((element) => element.classList.contains('rss-layer'));
  const stops = layers.map((layer) => addTo(progressOf(layer as HTMLElement).followers, follower));
  return () => stopAll(stops);
}
