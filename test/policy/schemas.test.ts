import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { parsePolicy } from '../../src/policy/parse.ts';
import { RULES } from '../../src/rules/index.ts';
import { scratchFolder } from '../support/repository.ts';

const contents = (folder) => readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`, 'utf8')]);
const fitsSchema = addFormats(new Ajv()).compile(JSON.parse(readFileSync('schemas/policy.schema.json', 'utf8')));

test('schemas/ is up to date; if not, run `npm run script -- scripts/schemas.ts`', async () => {
  const folder = scratchFolder();
  vi.spyOn(process, 'argv', 'get').mockReturnValue(['node', 'schemas.ts', folder]);
  await import('../../scripts/schemas.ts');
  expect(contents('schemas')).toEqual(contents(folder));
});

test('every example in docs/policy.md is valid, to hookproof and to an editor', () => {
  const examples = [...readFileSync('docs/policy.md', 'utf8').matchAll(/^```yaml\n(.*?)^```/gms)].map(
    ([, text]) => text,
  );
  expect(examples.length).toBeGreaterThan(5);
  for (const text of examples) {
    expect(parsePolicy(text, 'example', RULES)).toBeDefined();
    expect(fitsSchema(parse(text)), text).toBe(true);
  }
});

test.each([
  'gaurds: {}',
  'rules: { slow: error }',
  'guards: { cloud: on }',
  'waivers: [{ rule: guard-gap, reason: r }]',
])('an editor rejects %s', (text) => expect(fitsSchema(parse(text))).toBe(false));
