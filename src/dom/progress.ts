import type { Layer } from '../core/layers.ts';
import { stopAll } from './events.ts';
import { prefersReducedMotion } from './reduced-motion.ts';
import { createScene, type Follower, type Scene, type Track } from './scene.ts';

/** How a surface glides once the finger has let go. */
export const SETTLE: KeyframeAnimationOptions = { duration: 250, easing: 'cubic-bezier(0.25, 0.8, 0.25, 1)' };

/**
 * How far a layer has come in, from 0 to 1, and all that moves in step with it. Each moving part is a Web Animation, so
 * no script runs from frame to frame, nothing renders, and no style is inherited by the page's content.
 */
export interface Progress {
  /** The layer as it was last drawn. */
  layer?: Layer;
  /** Each is asked what it moves when this layer, or one over it, sets off. */
  readonly followers: Set<Follower>;
  /** Keeps step with the transition that the stylesheet has started. */
  follow(to: 0 | 1): void;
  /** Takes the layer from the stylesheet, for a swipe. `moveLayer` draws it from now on. Returns where it was caught. */
  grab(moveLayer: Track['looksAt']): number;
  /** Draws a grabbed layer at this value. */
  hold(value: number): void;
  /** Lets a grabbed layer go. `done` runs unless it is caught first. */
  release(to: 0 | 1, isAnimated: boolean, done?: () => void): void;
  /** Looks afresh for what moves with a held layer. */
  refresh(): void;
  /** The stylesheet's transition is over. A swipe carries on. */
  arrive(): void;
  /** Removes every trace. */
  stop(): void;
}

const progresses = new WeakMap<Element, Progress>();

export function progressOf(element: HTMLElement): Progress {
  if (!progresses.has(element)) progresses.set(element, createProgress(element));
  return progresses.get(element)!;
}

/** The animations by which the stylesheet moves a layer or its panel. */
export function findLeaders(layer: Element): Animation[] {
  const parts = [layer, ...layer.querySelectorAll(':scope > [data-screen-panel]')];
  // jsdom has no animations.
  const animations = parts.flatMap((part) => part.getAnimations?.() ?? []);
  return animations.filter(
    (animation) =>
      ('transitionProperty' in animation || 'animationName' in animation) &&
      Number(animation.effect!.getComputedTiming().endTime) < Infinity,
  );
}

function timingOf({ effect }: Animation): KeyframeAnimationOptions {
  const { duration, delay, easing } = effect!.getTiming();
  // A CSS animation has its easing on its keyframes.
  const [first] = (effect as KeyframeEffect).getKeyframes();
  return { duration: Number(duration), delay, easing: easing === 'linear' ? first?.easing : easing };
}

function createProgress(element: HTMLElement): Progress {
  let scene: Scene | undefined;
  let moveLayer: Track['looksAt'] | undefined;
  /** The way that the animations cover. While held they cover all of it, paused, in one millisecond. */
  let course: { from: number; to: number; isHeld: boolean } | undefined;
  let animations: Animation[] = [];

  const isDeparting = (): boolean => course?.to === 0;

  function value(): number | undefined {
    const part = animations[0]?.effect!.getComputedTiming().progress ?? 1;
    return course && course.from + (course.to - course.from) * part;
  }

  function stopAnimations(): void {
    for (const animation of animations.splice(0)) animation.cancel();
  }

  function clearScene(): void {
    stopAnimations();
    stopAll(scene?.stops ?? []);
    scene = undefined;
  }

  function play(from: number, to: number, timing: KeyframeAnimationOptions, isHeld = false): void {
    stopAnimations();
    course = { from, to, isHeld };
    scene ??= createScene(element, (other) => progresses.get(other), moveLayer ? 'swipe' : to ? 'arrival' : 'exit');
    const tracks: Track[] = moveLayer ? [{ element, looksAt: moveLayer }, ...scene.tracks] : scene.tracks;
    animations = tracks.map(({ element: target, looksAt, steps = 1 }) => {
      const keyframes = Array.from({ length: steps + 1 }, (_, step) => looksAt(from + ((to - from) * step) / steps));
      return target.animate(keyframes, { ...timing, fill: 'both' });
    });
  }

  const progress: Progress = {
    followers: new Set(),
    follow(to) {
      if (moveLayer) return to ? undefined : progress.release(to, true);
      if (course?.to === to) return;
      const [leader] = findLeaders(element);
      if (!leader) return progress.stop();
      play(value() ?? 1 - to, to, timingOf(leader));
      if (leader.startTime !== null) for (const animation of animations) animation.startTime = leader.startTime;
    },
    grab(move) {
      const caughtAt = value() ?? 1;
      moveLayer = move;
      element.setAttribute('data-dragging', '');
      for (const leader of findLeaders(element)) leader.cancel();
      progress.hold(caughtAt);
      return caughtAt;
    },
    hold(heldAt) {
      if (!moveLayer || isDeparting()) return;
      if (!course?.isHeld || !scene) play(0, 1, { duration: 1 }, true);
      for (const animation of animations) {
        animation.pause();
        animation.currentTime = heldAt;
      }
    },
    release(to, isAnimated, done) {
      if (!moveLayer || isDeparting()) return;
      const from = value()!;
      const isStill = !isAnimated || from === to || prefersReducedMotion();
      const finish = (): void => {
        if (to) progress.stop();
        done?.();
      };
      play(from, to, isStill ? {} : SETTLE);
      if (isStill) finish();
      else animations[0]!.onfinish = finish;
    },
    refresh() {
      if (!course?.isHeld) return;
      const heldAt = value()!;
      clearScene();
      progress.hold(heldAt);
    },
    arrive() {
      if (!moveLayer) progress.stop();
    },
    stop() {
      clearScene();
      course = moveLayer = undefined;
      element.removeAttribute('data-dragging');
    },
  };
  return progress;
}
