// The generator of settings-keys.yaml, against a stand-in for `claude doctor` that has the real one's quirks.
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { measureTable, renderTable } from '../../scripts/settings-keys/table.ts';

const STRING = { type: 'string' };
const isString = (value) => typeof value === 'string';

/** `check` gives the paths of the values that drop the file. */
const doctorWith = (check) => async (settings) => {
  const wrong = [...(settings.model === 5 ? ['model'] : []), ...check(JSON.parse(JSON.stringify(settings)))];
  const ignored = 'theme' in settings ? [{ at: 'theme', message: 'This value was ignored' }] : [];
  return { loaded: wrong.length === 0, complaints: [...ignored, ...wrong.map((at) => ({ at, message: 'Invalid' }))] };
};
const unless = (isValid) => (settings) =>
  Object.keys(isValid).filter((key) => key in settings && !isValid[key](settings[key]));
const measured = (properties, check) => measureTable({ properties }, doctorWith(check));

test('only the demands that drop the file are kept', async () => {
  const properties = {
    theme: { type: 'string', enum: ['dark'] },
    days: { type: 'integer', minimum: 1, maximum: 9 },
    mode: { type: 'string', enum: ['default'], description: "'manual' is an alias, and 'auto' is gone" },
    servers: { type: 'array' },
  };
  const check = unless({
    days: (value) => value === null || (Number.isInteger(value) && value >= 1),
    mode: (value) => value === 'default' || value === 'manual',
    servers: (value) => Array.isArray(value) || (isString(value) && /^[\w-]+$/.test(value)),
  });
  const table = await measured(properties, check);
  expect(table).toEqual({
    theme: { forgiven: true },
    days: { type: 'number', integer: true, minimum: 1, forgivenTypes: ['null'] },
    mode: { type: 'string', enum: ['default', 'manual'] },
    servers: { type: 'array', forgivenValues: { type: 'string', pattern: '^[\\w-]+$' } },
  });
  expect(Object.entries(parse(renderTable(table)))).toEqual(Object.entries(table).sort());
});

test('a forgiven value does not hide a harmful one beside it', async () => {
  const properties = { box: { type: 'object', properties: { deny: STRING, allow: STRING } } };
  const check = ({ box }) =>
    box?.allow !== undefined && !isString(box.allow) && !('deny' in box) ? ['box.allow'] : [];
  const { box } = await measured(properties, check);
  expect(box.properties).toEqual({ deny: { forgiven: true }, allow: STRING });
});

test('an item is not blamed for another that doctor counts in its place', async () => {
  const check = ({ paths }) =>
    Array.isArray(paths) ? paths.toReversed().flatMap((item, index) => (isString(item) ? [] : `paths.${index}`)) : [];
  const { paths } = await measured({ paths: { type: 'array', items: STRING } }, check);
  expect(paths.items).toEqual(STRING);
});

test('behaviour that the table cannot hold is an error', async () => {
  const check = unless({ name: (value) => isString(value) || value === false });
  await expect(measured({ name: STRING }, check)).rejects.toThrow('name forgives just [false]');
});

test('so is output that no longer shows whether the file loads', async () => {
  await expect(measureTable({}, async () => ({ loaded: false, complaints: [] }))).rejects.toThrow('has changed');
});
