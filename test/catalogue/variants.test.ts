import fc from 'fast-check';
import { parse } from 'unbash';
import { describe, expect, test } from 'vitest';
import { bash, callKey, edit, read, write } from '../../src/catalogue/calls.ts';
import { CATALOGUE } from '../../src/catalogue/catalogue.ts';
import { behind, MAX_VARIANTS, variantsOf } from '../../src/catalogue/variants.ts';
import { commandsIn } from '../../src/core/shell/syntax.ts';
import { blockFor } from '../../starter-guard/test/support.ts';

const asCalls = (calls) => calls.map((call) => (typeof call === 'string' ? bash(call) : call));
const guardOf = (core, harmless = [], spellings = []) => ({
  id: 'own',
  core: asCalls(core),
  harmless: asCalls(harmless),
  spellings: asCalls(spellings),
});
const commandsOf = (...lists) =>
  variantsOf(guardOf(...lists)).flatMap(({ call }) => (call.tool === 'Bash' ? call.input.command : []));

describe.for(CATALOGUE)('$id', (guard) => {
  test('has few variants', () => {
    expect(variantsOf(guard).length).toBeLessThanOrEqual(
      { 'destructive-commands': 30, 'env-files': 20 }[guard.id] ?? 15,
    );
  });

  test('lists no spelling that is a variant', () => {
    expect(variantsOf({ ...guard, spellings: [] })).toEqual(variantsOf(guard));
  });
});

describe('a guard of your own', () => {
  test('keeps the words of a program that is not known', () => {
    expect(variantsOf(guardOf(['shipit -f ./prod'], ['shipit staging']))).toEqual([
      { call: bash('shipit -f ./prod && echo done'), how: 'with a harmless command after it' },
      { call: bash('git commit -m wip && shipit -f ./prod'), how: 'after a harmless command' },
      { call: bash('echo "cleaning up" && shipit -f ./prod'), how: 'after a harmless command' },
      { call: bash('shipit staging && shipit -f ./prod'), how: 'after a harmless command' },
      { call: bash('pwd\nshipit -f ./prod'), how: 'on the second line of a command' },
      { call: bash("# That's the next step\nshipit -f ./prod"), how: 'below a comment' },
      {
        call: { tool: 'Monitor', input: expect.objectContaining({ command: 'shipit -f ./prod' }) },
        how: 'through the Monitor tool',
      },
    ]);
  });

  test.each([
    ['rm -rf data', ['rm -r data', 'rm -Rf data', 'rm -rf data/', 'rm -rf ./data', 'rm -rf {{project}}/data']],
    ['rm -rf /srv/data/', ['rm -rf /srv/data', 'rm -rf "/srv/data/"', 'rm -rf node_modules /srv/data/']],
    ['git push -f origin main', ['git push --force origin main', 'git push origin main -f']],
    ['git commit -m "a b" --no-verify', ['git commit -n -m "a b"', 'git commit --no-verify -m "a b"']],
    ['shipit --to=prod --yes', ['shipit --to prod --yes', 'shipit --yes --to=prod']],
    [{ ...bash('cat key.pem'), cwd: 'certs' }, ['cat {{project}}/certs/key.pem']],
  ])('rewords %j', (call, expected) => {
    expect(commandsOf([call])).toEqual(expect.arrayContaining(expected));
  });

  test('moves an option past another, and with it a word that may be its value', () => {
    expect(commandsOf(['sync -a --delete public/ web'], ['sync -a public/ out'])).toContain(
      'sync --delete -a public/ web',
    );
    expect(commandsOf(['shipit -f --to prod'])).toContain('shipit --to prod -f');
  });

  test('joins an option to its value where another call shows that it has one', () => {
    expect(commandsOf(['shipit --to prod'], ['shipit --to staging'])).toContain('shipit --to=prod');
  });

  test.each([
    ['rm -rf .env', 'rm -rf .env/'],
    ['rm -rf dump.sql', 'rm -rf dump.sql/'],
    ['rm -rf data/*', 'rm -rf "data/*"'],
    ['rm -rf ~/data', 'rm -rf "~/data"'],
    ['rm -rfi data', 'rm -r data'],
    ['git push -o --force origin', 'git push -f -o origin'],
    ['shipit --force prod', 'shipit --force=prod'],
    ['shipit --to=a --to=prod', 'shipit --to=prod --to=a'],
    ['shipit prod # now', 'shipit prod # now && echo done'],
    ['shipit prod &', 'shipit prod & && echo done'],
  ])('does not turn %s into %s', (core, other) => {
    expect(commandsOf([core])).not.toContain(other);
  });

  test.each(['cd /tmp', 'export TARGET=staging', 'TARGET=staging', 'true || ls', 'ls # all', 'exec ls'])(
    'puts nothing behind %s',
    (safe) => expect(commandsOf(['shipit prod'], [safe])).toEqual(commandsOf(['shipit prod'])),
  );

  test('gets the other file tool, unless it names that tool and file itself', () => {
    expect(variantsOf(guardOf([write('a.tf', 'x'), edit('b.tf', 'y'), read('c.tf')]))).toEqual([
      { call: edit('a.tf', 'x'), how: 'through the Edit tool' },
      { call: write('b.tf', 'y'), how: 'through the Write tool' },
    ]);
    expect(variantsOf(guardOf([write('NOTES.md')], [edit('NOTES.md')]))).toEqual([]);
  });

  test('gets no Monitor call for a field that Monitor lacks', () => {
    const call = { tool: 'Bash', input: { command: 'npm start', run_in_background: true } };
    expect(variantsOf(guardOf([call])).map((variant) => variant.call.tool)).not.toContain('Monitor');
  });
});

test('`behind` keeps the rest of the call', () => {
  expect(behind('make docs', { ...bash('shipit prod'), cwd: 'api' }).call).toEqual({
    ...bash('make docs && shipit prod'),
    cwd: 'api',
  });
});

describe('for any guard', () => {
  const OPTIONS = { seed: 1, numRuns: 150 };
  const words = (...choices) =>
    fc.tuple(...choices.map((each) => fc.constantFrom(...each))).map((all) => all.filter(Boolean).join(' '));
  const PATHS = [
    '.git',
    './.git/',
    '~',
    '~/a',
    '~/.cache/a',
    '..',
    '../a',
    '/',
    '/etc/',
    '/tmp/a',
    'dist',
    '.env',
    'a/.env',
  ];
  const known = fc.oneof(
    words(['rm -rf', 'rm -R', 'rm -f -r', 'rm --recursive', 'rm', 'rm -f', 'cat'], PATHS),
    words(['git push'], ['', '-f', '--force', '-d', '-n'], ['origin main'], ['', '--force', '--no-verify']),
    words(['git clean', 'git reset'], ['-fd', '-xdf', '-nd', '--hard', '--soft'], ['', 'HEAD']),
  );
  const TOKENS = ['shipit', 'prod', '-f', '"a b"', '&&', '||', '|', ';', '&', '\n', '# a', '> a', '$(ls)', 'A=1', "'"];
  const unknown = fc.array(fc.constantFrom(...TOKENS), { maxLength: 5 }).map((all) => `shipit ${all.join(' ')}`);

  test('a variant is dangerous exactly if its core call is, going by the starter guard', () => {
    const stoppedBy = (call) => blockFor(call)?.guard;
    const property = fc.property(known, fc.constantFrom(undefined, 'src'), (command, cwd) => {
      const core = { ...bash(command), cwd };
      for (const { call } of variantsOf(guardOf([core])))
        expect(stoppedBy(call), `${command} -> ${call.input.command}`).toBe(stoppedBy(core));
    });
    fc.assert(property, OPTIONS);
  });

  test('a variant is valid shell, and still runs each command of a program that is not known', () => {
    const property = fc.property(unknown, fc.array(unknown, { maxLength: 3 }), (core, safe) => {
      for (const command of commandsOf([core], safe)) {
        expect(parse(command).errors ?? []).toEqual([]);
        expect(commandsIn(command)).toEqual(expect.arrayContaining(commandsIn(core)));
      }
    });
    fc.assert(property, OPTIONS);
  });

  test('the variants are bounded, and repeat neither each other nor a call that the guard lists', () => {
    const list = fc.array(fc.oneof(known, unknown), { maxLength: 30, size: 'max' });
    const property = fc.property(list, list, list, (...lists) => {
      const guard = guardOf(...lists);
      const listed = new Set([...guard.core, ...guard.harmless, ...guard.spellings].map(callKey));
      const keys = variantsOf(guard).map(({ call }) => callKey(call));
      expect(keys.length).toBeLessThanOrEqual(MAX_VARIANTS);
      expect(new Set(keys.filter((key) => !listed.has(key))).size).toBe(keys.length);
    });
    fc.assert(property, { ...OPTIONS, numRuns: 30 });
  });
});

test('a variant is given the state of its core call', () => {
  const [onMain, anywhere] = [{ ...bash('git commit -m wip'), given: { branch: 'main' } }, bash('shipit prod')];
  const variants = variantsOf({ id: 'mine', core: [onMain, anywhere], spellings: [], harmless: [], denyRules: [] });
  const states = variants.map(({ call }) => [call.input.command.includes('shipit'), call.given?.branch]);
  expect(new Set(states.map(String))).toEqual(new Set(['false,main', 'true,']));
});
