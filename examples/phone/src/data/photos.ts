import { z } from 'zod';
import { pick, seededRandom } from './random.ts';

export const SUBJECTS = ['Peaks', 'Coast', 'Dunes', 'Forest', 'Skyline'] as const;
export const LIGHTS = ['dawn', 'noon', 'sunset', 'dusk', 'midnight'] as const;
export const SELLERS = ['Ines Duarte', 'Kenji Mori', 'Amara Obi', 'Lars Holm', 'Noor Rahimi', 'Tomas Vesely'];
const REGIONS = ['Alder', 'Brenna', 'Corvo', 'Eska', 'Halden', 'Iona', 'Karoo', 'Lofot', 'Mirra', 'Sable', 'Torres'];

export interface Photo {
  id: number;
  title: string;
  subject: (typeof SUBJECTS)[number];
  light: (typeof LIGHTS)[number];
  seller: string;
  price: number;
}

export const photos: Photo[] = Array.from({ length: 5000 }, (_, index) => {
  const random = seededRandom(index);
  const [subject, light] = [pick(SUBJECTS, random), pick(LIGHTS, random)];
  return {
    id: index + 1,
    title: `${pick(REGIONS, random)} ${subject} at ${light}`,
    subject,
    light,
    seller: pick(SELLERS, random),
    price: 20 + 5 * Math.floor(random() * 24),
  };
});

export const photoById = (id: number): Photo => photos[id - 1];

export function searchPhotos(query: string): Photo[] {
  const words = query.toLowerCase().split(/\s+/);
  return photos.filter(({ title, seller }) => words.every((word) => `${title} ${seller}`.toLowerCase().includes(word)));
}

/** The props of a screen about one photo. A URL with any other id shows the not-found screen. */
export const photoProps = z.object({ id: z.int().min(1).max(photos.length) });
