import { isComposing } from './escape.ts';
import { targetOf } from './tree.ts';

type Handler = (event: KeyboardEvent) => void;

const FIELDS =
  'textarea,select,input:not([type=button],[type=submit],[type=reset],[type=checkbox],[type=radio],[type=file],[type=color])';

const registries = new WeakMap<Document, { handlers: Map<Handler, number>; dispatch: Handler }>();

/** Offers the document's key presses to `handler`, after those with a higher rank. Returns a function that stops it. */
export function addShortcuts(document: Document, rank: number, handler: Handler): () => void {
  if (!registries.has(document)) {
    const handlers = new Map<Handler, number>();
    const dispatch: Handler = (event) => {
      for (const [next] of [...handlers].sort(([, first], [, second]) => second - first)) next(event);
    };
    registries.set(document, { handlers, dispatch });
  }
  const { handlers, dispatch } = registries.get(document)!;
  handlers.set(handler, rank);
  document.addEventListener('keydown', dispatch);
  return () => {
    handlers.delete(handler);
    if (!handlers.size) document.removeEventListener('keydown', dispatch);
  };
}

/** Whether this key types or edits in the focused field. */
export function isTyping(event: KeyboardEvent): boolean {
  const target = targetOf(event);
  if (isComposing(event)) return true;
  // AltGr types characters, and Windows reports it as Control and Alt.
  const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  if (isChord || !target.matches || /^(Escape|F\d+)$/.test(event.key)) return false;
  if (event.key === 'Enter' && target.localName === 'input') return false;
  return target.isContentEditable || target.matches(FIELDS);
}
