/** Stands for a screen's props: it is reachable for as long as they are. */
export class Token {
  readonly weight = Array.from({ length: 64 }, (_, index) => index);
}

/** What the app has seen, for the tests to read. */
export const ledger = {
  tokens: [] as WeakRef<Token>[],
  /** How often each kind of screen has mounted. */
  mounts: {} as Record<string, number>,
  /** How many promises of each kind have yet to settle. */
  unsettled: { answer: 0, shown: 0, gone: 0, change: 0 },
  /** Broken rules, in words. */
  faults: [] as string[],
};

export function createToken(): Token {
  const token = new Token();
  ledger.tokens.push(new WeakRef(token));
  return token;
}

export function track<Tracked extends Promise<unknown>>(
  kind: keyof typeof ledger.unsettled,
  promise: Tracked,
): Tracked {
  const settle = () => ledger.unsettled[kind]--;
  ledger.unsettled[kind]++;
  promise.then(settle, settle);
  return promise;
}
