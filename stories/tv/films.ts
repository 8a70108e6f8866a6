export interface Film {
  title: string;
  genre: string;
  year: number;
  minutes: number;
  /** Posters are drawn from this, so the story needs no pictures. */
  hue: number;
}

const GENRES = {
  Adventure: 'Summit Compass Crossing Rapids Caravan Voyage Canyon Frontier Glacier Monsoon Atlas Reef',
  Mystery: 'Alibi Cipher Witness Lodger Letter Verdict Stranger Key Motive Archive Inquest Shadow',
  Comedy: 'Wedding Picnic Intern Reunion Detour Landlord Recipe Understudy Holiday Mascot Encore Raffle',
  'Science fiction': 'Orbit Signal Colony Android Eclipse Relay Comet Station Paradox Horizon Probe Nebula',
  Nature: 'Forest Tide Migration Desert Hive Tundra Delta Meadow Volcano Swarm Lagoon Burrow',
};
const ADJECTIVES = ['Last', 'Silent', 'Golden', 'Second', 'Lost', 'Midnight', 'Long'];

export const SHELVES = Object.entries(GENRES).map(([genre, nouns], row) => ({
  genre,
  films: nouns.split(' ').map((noun, column): Film => ({
    title: `The ${ADJECTIVES[(row * 3 + column) % ADJECTIVES.length]} ${noun}`,
    genre,
    year: 1994 + ((row * 11 + column * 7) % 31),
    minutes: 84 + ((row * 17 + column * 13) % 55),
    hue: (row * 67 + column * 29) % 360,
  })),
}));
