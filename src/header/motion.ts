import { progressOf } from '../dom/progress.ts';
import { addTo } from '../core/util.ts';
import { stopAll } from '../dom/events.ts';
import type { Follower } from '../dom/scene.ts';
import { ancestry } from '../dom/tree.ts';

/** The most of the header's width that a title travels, beyond what its page does. */
const TITLE_SHIFT = 0.2;

/** Under `transition: 'ios'`, moves the header's parts in step with any layer around it. Returns what stops that. */
export function followLayers(header: HTMLElement): () => void {
  const follower: Follower = ({ upper, parallax, tracks }, layer) => {
    if (!parallax || header.checkVisibility?.() === false) return;
    const [start, title, actions] = header.querySelector('.rss-header-bar')!.children;
    const isUpper = layer === upper;
    function move(element: Element, shift: number): void {
      tracks.push({
        element,
        looksAt(progress) {
          const away = isUpper ? 1 - progress : progress;
          return { opacity: 1 - away, translate: `${away * shift * parallax}px` };
        },
      });
    }
    // A title and the back button draw together as they fade, and never so far that they overlap.
    const room = gapBetween(start!.lastElementChild, title!);
    const shift = Math.min(TITLE_SHIFT * header.offsetWidth, room * 0.7);
    move(title!, -shift);
    move(start!, shift * 0.4);
    move(actions!, 0);
  };
  const layers = ancestry(header).filter((element) => element.classList.contains('rss-layer'));
  const stops = layers.map((layer) => addTo(progressOf(layer as HTMLElement).followers, follower));
  return () => stopAll(stops);
}

function gapBetween(one: Element | null, other: Element): number {
  if (!one) return Infinity;
  const [first, second] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  return Math.max(0, second.left - first.right, first.left - second.right);
}
