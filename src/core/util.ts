export interface Deferred<Value> {
  promise: Promise<Value>;
  resolve(value: Value): void;
  reject(error: unknown): void;
}

export function defer<Value>(): Deferred<Value> {
  const deferred = {} as Deferred<Value>;
  deferred.promise = new Promise((resolve, reject) => Object.assign(deferred, { resolve, reject }));
  return deferred;
}

export function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';
}

/** So that an option passed as `undefined` does not override a default when spread. */
export function withoutUndefined<Options extends object>(options: Options | undefined): Options {
  return Object.fromEntries(Object.entries(options ?? {}).filter(([, value]) => value !== undefined)) as Options;
}

/** Returns `previous` if `next` has the same fields, so that identity tells what changed. */
export function reuse<Value extends object>(previous: Value | undefined, next: Value): Value {
  if (!previous) return next;
  for (const key in next) if (previous[key] !== next[key]) return next;
  return previous;
}

export function addTo<Item>(set: Set<Item>, item: Item): () => void {
  set.add(item);
  return () => void set.delete(item);
}

/**
 * Copies `list`, and inserts the items of `other` that `isExtra` picks, each after the item that it follows there.
 * With the extra `x`, `[a, b, c]` and `[a, x, b]` give `[a, x, b, c]`.
 */
export function mergeInOrder<Item>(
  list: readonly Item[],
  other: readonly Item[],
  isExtra: (item: Item) => boolean,
): Item[] {
  if (!other.some(isExtra)) return [...list];
  const ends = new Map(list.map((item, index) => [item, index + 1]));
  const merged: Item[] = [];
  let copied = 0;
  for (const item of other) {
    if (isExtra(item)) merged.push(item);
    else while (copied < (ends.get(item) ?? 0)) merged.push(list[copied++]!);
  }
  return merged.concat(list.slice(copied));
}

export function isSameList<Item>(first: readonly Item[], second: readonly Item[]): boolean {
  return first.length === second.length && first.every((item, index) => item === second[index]);
}
