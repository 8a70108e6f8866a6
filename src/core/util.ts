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

/** Copies `list`, adding each `extra` item of `other` just after the item that precedes it there. */
export function weave<Item>(list: readonly Item[], other: readonly Item[], extra: (item: Item) => boolean): Item[] {
  const woven = [...list];
  const positions = other.some(extra) && new Map(list.map((item, index) => [item, index + 1]));
  if (!positions) return woven;
  let after = 0;
  let added = 0;
  for (const item of other) {
    if (extra(item)) woven.splice(after + added++, 0, item);
    else after = Math.max(after, positions.get(item) ?? 0);
  }
  return woven;
}

export function isSameList<Item>(first: readonly Item[], second: readonly Item[]): boolean {
  return first.length === second.length && first.every((item, index) => item === second[index]);
}
