import { ArrowUp } from 'lucide-react';
import { useState, type CSSProperties, type FormEvent } from 'react';
import { imageOf } from '../data/artwork.ts';
import type { Photo } from '../data/photos.ts';

/** Two of these with the same photo, in two screens, move into each other. */
export function SharedImage({ photo, alt = '' }: { photo: Photo; alt?: string }) {
  return <img className="photo" data-screen-shared={`photo-${photo.id}`} src={imageOf(photo)} alt={alt} />;
}

export function Avatar({ name }: { name: string }) {
  const hue = name.charCodeAt(0) * 47;
  return (
    <span className="avatar" style={{ '--hue': hue } as CSSProperties} aria-hidden>
      {name.replace(/[^A-Z]/g, '')}
    </span>
  );
}

export function Composer({ label, onSend }: { label: string; onSend(text: string): void }) {
  const [text, setText] = useState('');
  function send(event: FormEvent) {
    event.preventDefault();
    if (text.trim()) onSend(text.trim());
    setText('');
  }
  return (
    <form className="composer" onSubmit={send}>
      <input aria-label={label} placeholder={label} value={text} onChange={(event) => setText(event.target.value)} />
      <button className="primary round" aria-label="Send">
        <ArrowUp aria-hidden />
      </button>
    </form>
  );
}
