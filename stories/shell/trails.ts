export interface Trail {
  id: string;
  name: string;
  length: string;
  picture: string;
}

/** A landscape, drawn here so that the stories need no network. */
function landscape(hue: number, sun: number): string {
  const tone = (turn: number, light: number) => `hsl(${hue + turn} 55% ${light}%)`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 450" width="1200" height="900">
    <linearGradient id="sky" x2="0" y2="1"><stop stop-color="${tone(0, 62)}"/><stop offset=".7" stop-color="${tone(50, 88)}"/></linearGradient>
    <path d="M0 0h600v450H0z" fill="url(#sky)"/><circle cx="${sun}" cy="140" r="46" fill="#fff8dc"/>
    <path d="M0 290l130-120 110 100 120-130 240 170v140H0z" fill="${tone(15, 52)}"/>
    <path d="M0 340l190-90 170 90 130-60 110 50v120H0z" fill="${tone(5, 36)}"/>
    <path d="M0 390q170-60 320-10t280-10v80H0z" fill="${tone(0, 20)}"/></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

const NAMES = [
  'Heron Ridge',
  'Ember Pass',
  'Fern Hollow',
  'Dusk Saddle',
  'Gold Scree',
  'Mirror Tarn',
  'Plum Crag',
  'Larch Walk',
];
const HUES = [205, 5, 130, 265, 30, 180, 310, 85];

export const TRAILS: Trail[] = NAMES.map((name, index) => ({
  id: `trail-${index}`,
  name,
  length: `${4 + ((index * 7) % 11)} km`,
  picture: landscape(HUES[index]!, 200 + ((index * 70) % 220)),
}));
