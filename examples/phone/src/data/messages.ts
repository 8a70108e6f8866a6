import { SELLERS } from './photos.ts';
import { pick, seededRandom } from './random.ts';
import { createStored } from './store.ts';

export interface Message {
  author: string;
  text: string;
}

export const ME = 'You';

const REMARKS = [
  'The light on that far ridge is unreal.',
  'I have this one over my desk. The paper is lovely and heavy.',
  'How long did you wait for this?',
  'Any chance of a larger print?',
  'Bought it as a present, and kept it.',
  'I walked there last spring and saw nothing but fog.',
  'Those layers!',
];
const OPENERS = [
  'Your print went out this morning.',
  'Yes, I can sign it on the back.',
  'The oak frame suits that one best.',
  'I have two left from that edition.',
  'Thank you! It was a very cold night.',
  'I can do 70 × 70 if you give me a week.',
];

const written = createStored<Record<string, string[]>>('lumen:written', {});

/** The sample messages of a topic and the user's own, with a function that adds one. */
function useMessages(topic: string, samples: Message[]): [Message[], (text: string) => void] {
  const all = written.useValue();
  const own = all[topic] ?? [];
  const add = (text: string) => written.set({ ...all, [topic]: [...own, text] });
  return [[...samples, ...own.map((text) => ({ author: ME, text }))], add];
}

export function useComments(photoId: number) {
  const random = seededRandom(photoId);
  const samples = Array.from({ length: 8 + (photoId % 9) }, (_, index) => ({
    author: pick(SELLERS, random),
    text: REMARKS[(photoId + index) % REMARKS.length],
  }));
  return useMessages(`photo-${photoId}`, samples);
}

/** There is one conversation with each seller, numbered from 1. */
export const threadIdOf = (seller: string) => SELLERS.indexOf(seller) + 1;
export const sellerOf = (threadId: number) => SELLERS[threadId - 1];

export function useThread(id: number) {
  return useMessages(`thread-${id}`, [
    { author: ME, text: 'Hello! I have a question about one of your prints.' },
    { author: sellerOf(id), text: 'Of course, and thanks for looking.' },
    { author: sellerOf(id), text: OPENERS[id - 1] },
  ]);
}
