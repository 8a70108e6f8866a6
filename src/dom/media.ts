/** Pauses the media in `layer`, and any that starts there. Returns a function that resumes them. */
export function silenceMedia(layer: Element): (resumes: boolean) => void {
  const silenced = new Set<HTMLMediaElement>();
  const silence = (media: HTMLMediaElement): void => {
    if (media.paused) return;
    silenced.add(media);
    media.pause();
  };
  const onPlay = ({ target }: Event): void => silence(target as HTMLMediaElement);
  for (const tag of ['audio', 'video'] as const) for (const media of layer.getElementsByTagName(tag)) silence(media);
  layer.addEventListener('play', onPlay, true);
  return (resumes) => {
    layer.removeEventListener('play', onPlay, true);
    if (resumes) resumeMedia(silenced);
  };
}

export function resumeMedia(silenced: Iterable<HTMLMediaElement>): void {
  // The browser may refuse to play without a gesture, which leaves the media paused.
  for (const media of silenced) if (media.isConnected) media.play()?.catch(() => {});
}
