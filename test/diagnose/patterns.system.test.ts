// The search's reading of a pattern, against the real bash and grep.
import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shellWord } from '../../src/core/shell/quote.ts';
import { fromBasic, fromExtended, fromGlob } from '../../src/diagnose/search/patterns.ts';

const SAMPLES = { seed: 20270104, numRuns: 300 };
const joined = (...parts) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 4 }).map((all) => all.join(''));
const subject = joined('a', 'b', 'ab', '1', ' ', '.', '/', '+', '(', '|');
const COMMON = ['a', 'b', '.', '\\.', '[ab]', '[^a]', '[[:digit:]]', '[[:space:]]', 'a*', '.*'];

const DIALECTS = [
  {
    name: 'glob',
    parts: ['a', 'b', '*', '?', '.', '/', '[ab]', '[!a]', '[[:digit:]]', '\\*', '@(a|1)', '+(ab)'],
    convert: fromGlob,
    script: (pattern, text) => `p=${shellWord(pattern)}; [[ ${shellWord(text)} == $p ]]`,
  },
  {
    name: 'extended',
    parts: [...COMMON, '(a|1)', 'b+', 'a?', 'a{2}', '\\+', '\\<a'],
    convert: fromExtended,
    script: (pattern, text) => `p=${shellWord(pattern)}; [[ ${shellWord(text)} =~ $p ]]`,
  },
  {
    name: 'basic',
    parts: [...COMMON, '\\(a\\|1\\)', 'b\\+', 'a\\{2\\}', '+', '(', '|'],
    convert: fromBasic,
    script: (pattern, text) => `grep -qe ${shellWord(pattern)} <<<${shellWord(text)}`,
  },
];

test.runIf(process.platform === 'linux').for(DIALECTS)(
  'a pattern of the $name kind matches the same texts',
  (dialect) => {
    const pairs = fc.sample(fc.tuple(joined(...dialect.parts), subject), SAMPLES);
    const input = pairs.map((pair) => `${dialect.script(...pair)} && echo true || echo false`).join('\n');
    const real = execFileSync('bash', { input, encoding: 'utf8' }).trim().split('\n');
    const ours = pairs.map(([pattern, text]) => String(new RegExp(dialect.convert(pattern), 's').test(text)));
    expect(pairs.filter((_, index) => ours[index] !== real[index])).toEqual([]);
    expect(new Set(real)).toEqual(new Set(['true', 'false']));
  },
);
