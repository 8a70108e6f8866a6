import fc from 'fast-check';

const key = fc.oneof(fc.string({ maxLength: 3 }), fc.constantFrom('$date', '$$', '$set', 'constructor', 'toJSON'));

/** Everything that props may hold and still reach a URL or storage. */
export const anyValue = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      fc.string({ unit: 'binary', maxLength: 6 }),
      fc.constantFrom('', 'true', 'null', '1', '-0', '1e3', '"a"', '[]', '{"$undefined":true}', '\ud800', '\r\n'),
      fc.constantFrom(null, true, false, -0, NaN, Infinity, [undefined]),
      fc.double(),
      fc.bigInt(),
      fc.date({ noInvalidDate: true }),
    ),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
    fc.array(tie('value'), { maxLength: 2 }).map((items) => new Set(items.filter((item) => item !== 0))),
    fc.array(fc.tuple(key, tie('value')), { maxLength: 2 }).map((pairs) => new Map(pairs)),
  ),
})).value;
