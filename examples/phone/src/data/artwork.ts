// Stands in for an image server: each photo is an SVG landscape, drawn from its id.
import type { Photo } from './photos.ts';
import { seededRandom } from './random.ts';

const SIZE = 400;
const PALETTES = {
  dawn: { top: '#7d9bd6', horizon: '#ffd9c0', sun: '#fff6e3', land: '#33305e' },
  noon: { top: '#2f8fdc', horizon: '#d8f1f5', sun: '#ffffff', land: '#0f4a47' },
  sunset: { top: '#d9476b', horizon: '#ffc46b', sun: '#fff0c2', land: '#4a1730' },
  dusk: { top: '#35317d', horizon: '#f08fa3', sun: '#ffe2d1', land: '#1b1440' },
  midnight: { top: '#070f2e', horizon: '#3a74a8', sun: '#eef4ff', land: '#040a1c' },
};

type Outline = (y: number, random: () => number) => string;

/** Joins what `draw` gives at each step across the picture. */
const across = (step: number, draw: (x: number) => string) =>
  Array.from({ length: Math.ceil(SIZE / step) + 1 }, (_, index) => draw(index * step)).join('');

const OUTLINES: Record<Photo['subject'], Outline> = {
  Peaks: (y, random) => across(40, (x) => `L${x + random() * 20} ${y - random() * (x % 80 ? 85 : 25)}`),
  Coast: (y, random) => across(70, (x) => `Q${x + 35} ${y + 34 + random() * 18} ${x + 70} ${y + 22 + random() * 6}`),
  Dunes: (y, random) => `C130 ${y - 110 * random()} 230 ${y + 90 * random()} ${SIZE} ${y - 50 * random()}`,
  Forest: (y, random) => across(22, (x) => `L${x + 11} ${y - 25 - random() * 45}L${x + 22} ${y + random() * 8}`),
  Skyline: (y, random) => across(26, (x) => `V${y - random() ** 2 * 95}H${x + 20}V${y}H${x + 26}`),
};

export function imageOf({ id, subject, light }: Photo): string {
  const random = seededRandom(id * 7);
  const { top, horizon, sun, land } = PALETTES[light];
  const sunAt = `cx="${70 + random() * 260}" cy="${light === 'noon' || light === 'midnight' ? 85 : 150}"`;
  const ridges = [30, 52, 76, 100].map((share, index) => {
    const y = 225 + index * 45;
    const fill = `color-mix(in srgb, ${land} ${share}%, ${horizon})`;
    return `<path style="fill:${fill}" d="M0 ${SIZE}V${y}${OUTLINES[subject](y, random)}V${SIZE}z"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIZE} ${SIZE}" width="${SIZE}" height="${SIZE}">
    <linearGradient id="sky" x2="0" y2="0.6"><stop stop-color="${top}"/><stop offset="1" stop-color="${horizon}"/></linearGradient>
    <rect width="100%" height="100%" fill="url(#sky)"/>
    <g fill="${sun}"><circle ${sunAt} r="52" opacity="0.18"/><circle ${sunAt} r="30"/></g>${ridges.join('')}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
