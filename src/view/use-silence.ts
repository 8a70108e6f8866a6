'use client';
import { useEffect, useState, type RefObject, type SyntheticEvent } from 'react';
import type { Layer } from '../core/layers.ts';
import { isClosed } from '../core/scope.ts';
import type { EntryScope } from '../core/store.types.ts';
import { resumeMedia, silenceMedia } from '../dom/media.ts';

/** Pauses a layer's media while the layer is paused or not drawn. Returns props for its element. */
export function useSilence(
  scope: EntryScope,
  { status }: Layer,
  element: RefObject<HTMLElement | null>,
  isOnStack: boolean,
): { onPlayCapture?(event: SyntheticEvent): void } {
  const isSilent = status.isPaused || !status.isVisible;
  const [startedUnseen] = useState<HTMLMediaElement[]>([]);

  useEffect(() => {
    if (!isSilent) return resumeMedia(startedUnseen.splice(0));
    const stop = silenceMedia(element.current!);
    return () => stop(!isClosed(scope));
  }, [scope, element, isSilent, startedUnseen]);

  // No effect runs in what a preload has rendered, but `autoPlay` does.
  function onPlayCapture({ target }: SyntheticEvent): void {
    const media = target as HTMLMediaElement;
    media.pause();
    startedUnseen.push(media);
  }
  return isOnStack ? {} : { onPlayCapture };
}
