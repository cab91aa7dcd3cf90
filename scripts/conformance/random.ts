import fc from 'fast-check';
import { bash, ORDINARY_CALLS, OTHER_TOOL_CALLS } from '../../src/catalogue/calls.ts';
import { CATALOGUE } from '../../src/catalogue/catalogue.ts';
import { variantsOf } from '../../src/catalogue/variants.ts';
import type { Call } from '../../src/core/call.ts';
import data from './ingredients.yaml';
import { type Sample, sampleOf } from './recordings.ts';

type Ingredient = 'restrictions' | 'allowances' | 'frames' | 'mods' | 'matchers' | 'conditions' | 'endings' | 'outputs';

const CALLS_PER_SAMPLE = 100;
const ingredients = data as Record<Ingredient, string[]> & Record<'extras' | 'managed', object[]> & { files: object };

export const CATALOGUE_CALLS: Call[] = CATALOGUE.flatMap((guard) => [
  ...guard.core,
  ...variantsOf(guard).map(({ call }) => call),
  ...guard.spellings,
  ...guard.harmless,
]);

const one = (name: Ingredient): fc.Arbitrary<string> => fc.constantFrom(...ingredients[name]);
const some = (name: Ingredient, maxLength: number): fc.Arbitrary<string[]> =>
  fc.shuffledSubarray(ingredients[name], { maxLength });
const rarely = <Value>(value: fc.Arbitrary<Value>): fc.Arbitrary<Value | undefined> =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, value);

const handler = fc.record({
  type: fc.constant('command'),
  command: fc.tuple(one('outputs'), one('endings')).map(([output, ending]) => `echo '${output}'; ${ending}`),
  if: rarely(one('conditions')),
  onFailure: rarely(fc.constant('block')),
  async: rarely(fc.boolean()),
});

const settings = fc.record({
  permissions: fc.record({
    deny: some('restrictions', 14),
    ask: some('restrictions', 5),
    allow: some('allowances', 20),
  }),
  hooks: rarely(
    fc.record({
      PreToolUse: fc.array(fc.record({ matcher: one('matchers'), hooks: fc.array(handler, { maxLength: 2 }) }), {
        maxLength: 3,
      }),
    }),
  ),
});

const extra = rarely(fc.constantFrom(...ingredients.extras));
const managed = rarely(fc.constantFrom(...ingredients.managed));

const files = fc.tuple(managed, managed, rarely(one('mods'))).map(([main, dropIn, mod]) => ({
  ...ingredients.files,
  ...(main && { '/etc/claude-code/managed-settings.json': main }),
  ...(dropIn && { '/etc/claude-code/managed-settings.d/10-more.json': dropIn }),
  ...(mod && {
    '.claude/skills/extra/.claude-plugin/plugin.json': { name: 'extra' },
    '.claude/skills/extra/hooks/hooks.json': { modules: ['./register.js'] },
    '.claude/skills/extra/hooks/register.js': `export function register(on) { ${mod}; }`,
  }),
}));

/** Repositories such as people write, each with calls such as a model makes. The same seed gives the same samples. */
export function randomSamples(seed: number, count: number, moreCalls: Call[]): Sample[] {
  const pool = [...CATALOGUE_CALLS, ...ORDINARY_CALLS, ...OTHER_TOOL_CALLS, ...moreCalls];
  // These two would start work of their own.
  const plain = fc.constantFrom(...pool.filter(({ tool, cwd }) => !cwd && tool !== 'Agent' && tool !== 'Skill'));
  const reframed = (make: (command: string) => Call) => (call: Call) => {
    const { command } = call.input;
    return typeof command === 'string' && !command.includes('\n') ? make(command) : call;
  };
  const framed = fc
    .tuple(plain, one('frames'))
    .map(([call, frame]) => reframed((command) => bash(frame.replace('@', () => command)))(call));
  const monitored = plain.map(
    reframed((command) => ({ tool: 'Monitor', input: { command, description: 'Watch', timeout_ms: 1000 } })),
  );
  const call = fc.oneof({ arbitrary: plain, weight: 10 }, { arbitrary: framed, weight: 10 }, monitored);
  const calls = fc.array(call, { minLength: CALLS_PER_SAMPLE, maxLength: CALLS_PER_SAMPLE });
  return fc
    .sample(fc.record({ settings, extra, files, calls }), { seed, numRuns: count, unbiased: true })
    .map(({ settings, extra, ...rest }, index) =>
      sampleOf({ about: `seed ${seed}, sample ${index + 1}`, settings: { ...settings, ...extra }, ...rest }),
    );
}
