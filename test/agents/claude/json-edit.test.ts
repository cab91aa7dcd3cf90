import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  appendItems,
  removeTrailingCommas,
  removeValue,
  renameKey,
  setValue,
} from '../../../src/agents/claude/settings/json-edit.ts';

test.each([
  ['nothing', '', '{\n  "a": {\n    "b": [\n      1\n    ]\n  }\n}\n'],
  ['an empty object', '{}', '{\n  "a": {\n    "b": [\n      1\n    ]\n  }\n}'],
  ['tabs', '{\n\t"z": 0\n}\n', '{\n\t"z": 0,\n\t"a": {\n\t\t"b": [\n\t\t\t1\n\t\t]\n\t}\n}\n'],
  [
    'a BOM and CRLF',
    '\uFEFF{\r\n "a": {\r\n  "b": []\r\n }\r\n}',
    '\uFEFF{\r\n "a": {\r\n  "b": [\r\n   1\r\n  ]\r\n }\r\n}',
  ],
  ['a list on one line', '{\n  "a": { "b": [0] }\n}', '{\n  "a": { "b": [0, 1] }\n}'],
  ['one line', '{"z": "é😀"}', '{"z": "é😀", "a": {"b": [1]}}'],
  ['null for the list', '{"a": {"b": null}}', '{"a": {"b": [1]}}'],
  ['null for its holder', '{"a": null}', '{"a": {"b": [1]}}'],
  ['no spaces', '{"a":{}}', '{"a":{"b":[1]}}'],
  ['a repeated key', '{"a": {"b": []}, "a": {"b": [0]}}', '{"a": {"b": []}, "a": {"b": [0, 1]}}'],
])('appends in the layout of a file with %s', (_, before, after) => {
  expect(appendItems(before, ['a', 'b'], [1])).toBe(after);
});

test('replaces, renames and removes, and touches nothing else', () => {
  const text = '{\n  "a" :  1.0,\n  "b": [ 1,2 ],\n  "c": {"d": "\\u00e9"}\n}\n';
  expect(setValue(text, ['b', 1], 'x')).toBe(text.replace('2', '"x"'));
  expect(renameKey(text, ['c', 'd'], 'e')).toBe(text.replace('"d"', '"e"'));
  expect(removeValue(text, ['b'])).toBe('{\n  "a" :  1.0,\n  "c": {"d": "\\u00e9"}\n}\n');
  expect(removeValue(text, ['c'])).toBe('{\n  "a" :  1.0,\n  "b": [ 1,2 ]\n}\n');
  expect(removeValue(text, ['c', 'd'])).toContain('"c": {}');
  expect(() => removeValue(text, ['c', 'x'])).toThrow('There is no c.x.');
});

test('removes trailing commas, but not from strings', () => {
  expect(removeTrailingCommas('{"a": [",]", "\\",}",\n],\r\n}')).toBe('{"a": [",]", "\\",}"\n]\r\n}');
});

test('an added member is read back, and removing it restores every byte', () => {
  const members = fc.dictionary(fc.stringMatching(/^[a-c]{1,2}$/), fc.jsonValue({ maxDepth: 2 }), { minKeys: 1 });
  const layouts = fc.record({
    indent: fc.constantFrom('', '  ', '    ', '\t'),
    newline: fc.constantFrom('\n', '\r\n'),
    mark: fc.constantFrom('', '\uFEFF'),
  });
  const holds = (data, { indent, newline, mark }, value) => {
    const styled = (each) => mark + JSON.stringify(each, null, indent).replaceAll('\n', newline);
    const edited = setValue(styled(data), ['new', 'key'], value);
    expect(edited).toBe(styled({ ...data, new: { key: value } }));
    expect(removeValue(edited, ['new'])).toBe(styled(data));
  };
  fc.assert(fc.property(members, layouts, fc.jsonValue({ maxDepth: 2 }), holds), { seed: 1, numRuns: 300 });
});
