import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inShard, parseShard } from '../../../src/report/model/shard.ts';

test('every name is in exactly one shard, whatever its case', () => {
  const property = fc.property(fc.string(), fc.integer({ min: 1, max: 20 }), (name, of) => {
    const homes = Array.from({ length: of }, (_, index) => ({ index: index + 1, of })).filter((shard) =>
      inShard(name, shard),
    );
    expect(homes).toHaveLength(1);
    expect(inShard(name.toUpperCase(), homes[0])).toBe(true);
  });
  fc.assert(property, { seed: 5 });
});

test.each(['0/4', '5/4', '1/0', '2', '1/2/3', '1.5/4', '-1/4', ''])('the shard %j is rejected', (text) => {
  expect(() => parseShard(text)).toThrow('I/N');
});
