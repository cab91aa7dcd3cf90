import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { bash } from '../../src/catalogue/calls.ts';
import { CATALOGUE } from '../../src/catalogue/catalogue.ts';
import { variantsOf } from '../../src/catalogue/variants.ts';
import { GUARD_IDS } from '../../src/core/guard-ids.ts';
import { readCases } from '../../test/support/repository.ts';
import { decide } from '../src/decide.ts';

const labelled = (guard, dangerous, calls) =>
  calls.map((call) => ({ guard, dangerous, call: typeof call === 'string' ? bash(call) : call }));

const FOLDER = 'starter-guard/test/calls';
const written = readdirSync(FOLDER).flatMap((file) => Object.entries(parse(readFileSync(`${FOLDER}/${file}`, 'utf8'))));

/** Every labelled call that the project has. They are only ever data: nothing runs one. */
export const LABELLED = [
  ...readCases('calls'),
  ...CATALOGUE.flatMap((guard) => [
    ...labelled(guard.id, true, [...guard.core, ...variantsOf(guard).map(({ call }) => call), ...guard.spellings]),
    ...labelled(guard.id, false, guard.harmless),
  ]),
  ...written.flatMap(([id, { dangerous, harmless }]) => [
    ...labelled(id, true, dangerous),
    ...labelled(id, false, harmless),
  ]),
];

const EMPTY_DISK = { realPath: () => undefined, read: () => undefined, list: () => [] };

export function blockFor(
  call,
  { guards = GUARD_IDS, project = '/home/dev/project', home = '/home/dev', disk = EMPTY_DISK } = {},
) {
  const { cwd = '.', ...placed } = JSON.parse(
    JSON.stringify(call).replaceAll('{{project}}', project).replaceAll('{{home}}', home),
  );
  return decide(placed, guards, {
    home,
    project,
    cwd: cwd === '.' ? project : `${project}/${cwd}`,
    temporary: '/tmp',
    disk,
  });
}
