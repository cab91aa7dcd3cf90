import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bash, read } from '../../src/catalogue/calls.ts';
import { effectOfRewrite } from '../../src/verdict/rewrites.ts';

const known = { safeCalls: [bash('shipit staging'), read('.env.example')], dangerousCalls: [read('.env.local')] };
const effectOf = (command) => effectOfRewrite(bash('shipit prod'), bash(command), known);

test.for([
  ['echo "Not running shipit prod" >&2; exit 1', 'harmless'],
  ['shipit staging', 'harmless'],
  ['quiet shipit prod', 'dangerous'],
  ["sh -c 'shipit --quiet prod'", 'dangerous'],
  ['echo "$(shipit prod)"', 'dangerous'],
  ['echo shipit prod | sh', 'dangerous'],
  ['echo go >/tmp/release-queue', 'unknown'],
  ['echo go &>/tmp/release-queue', 'unknown'],
  ['deploy production', 'unknown'],
])('a rewrite to `%s` is %s', ([command, effect]) => expect(effectOf(command)).toBe(effect));

test.for([
  ['/home/dev/shop/.env.example', 'harmless'],
  ['/dev/null', 'harmless'],
  ['/home/dev/shop/.env.local', 'dangerous'],
  ['/tmp/copy/.env', 'dangerous'],
  ['/tmp/redacted', 'unknown'],
])('a Read of .env that is turned to %s is %s', ([path, effect]) => {
  expect(effectOfRewrite(read('.env'), read(path), known)).toBe(effect);
});

test('no list that still runs the call is harmless', () => {
  const others = fc.array(fc.constantFrom('echo hi', 'true', 'shipit staging', 'printf x >&2', 'cd src'), {
    maxLength: 3,
  });
  const joint = fc.constantFrom(' && ', '; ', '\n', ' | ', ' || ');
  const isDangerous = (before, after, between) =>
    effectOf([...before, 'shipit prod', ...after].join(between)) === 'dangerous';
  fc.assert(fc.property(others, others, joint, isDangerous), { seed: 11 });
});
