import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bash } from '../../src/catalogue/calls.ts';
import { examplesOf } from '../../src/diagnose/examples.ts';
import { triggerCalls, wantedTexts } from '../../src/diagnose/triggers.ts';

const seed = 20270102;

test('an example matches the pattern that it was made from', () => {
  const atom = fc.constantFrom(
    'rm',
    'git',
    '\\s+',
    '.*',
    '\\d{2}',
    '[a-z]+',
    '[^/]',
    '\\.env',
    '(push|pull)',
    '-?f',
    '\\S+',
  );
  const pattern = fc.array(fc.array(atom, { minLength: 1, maxLength: 5 }), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(pattern, (branches) => {
      const source = branches.map((atoms) => atoms.join('')).join('|');
      const examples = examplesOf(source);
      expect(examples.length).toBeGreaterThan(0);
      for (const example of examples) expect(example).toMatch(new RegExp(source));
    }),
    { seed },
  );
});

test('any script gives triggers that are calls', () => {
  const line = fc.string({ unit: fc.constantFrom(...'"\'/\\()[]{}|*$ =~ab.'), maxLength: 80 });
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      for (const call of triggerCalls(bash('ls'), wantedTexts(lines))) expect(call.input.command).not.toBe('');
    }),
    { seed },
  );
});
