/** Numbers from 0 to 1 that are the same for a seed, so that the sample data survives a reload. */
export function seededRandom(seed: number): () => number {
  let state = (Math.imul(seed + 1, 0x9e3779b1) >>> 0) % 2147483646 || 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export const pick = <Item>(items: readonly Item[], random: () => number): Item =>
  items[Math.floor(random() * items.length)];
