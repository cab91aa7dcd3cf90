import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WRAPPERS } from '../../src/core/shell/wrappers.ts';
import { readHookSource } from '../../src/hook-source/read.ts';
import { filesOf } from '../../src/io/project/memory.ts';

const FILES = filesOf({
  'hooks/g.sh': { content: '. "$(dirname "$0")/lib.sh"\njq -r .tool_name\n' },
  'hooks/lib.sh': { content: '# A comment\ntimeout 5s gitleaks detect\n' },
  'hooks/g.py': { content: 'import sys\n' },
  'hooks/g.ts': { content: 'process.exit(2);\n' },
  'hooks/mislabelled.sh': { content: '#!/usr/bin/env python3\nimport sys\n' },
  'hooks/filter': { content: '#!/usr/bin/awk -f\n/python|ruby|php -r/ { exit 2 }\n' },
  'hooks/plain': { content: 'exit 2\n' },
  'hooks/watch': { content: '#!/usr/bin/env node\n' },
});

const read = (command, args?) =>
  readHookSource(
    { type: 'command', command, args, fields: {}, location: { file: 's.json', line: 1, column: 1 } },
    FILES,
  );

test.for([
  ['"$CLAUDE_PROJECT_DIR"/hooks/g.sh', 'hooks/g.sh', undefined, 'shell'],
  ['cd "$CLAUDE_PROJECT_DIR" && python3.12 -u hooks/g.py', 'hooks/g.py', 'python3.12', 'python'],
  ['/usr/bin/env bash hooks/g.sh', 'hooks/g.sh', 'bash', 'shell'],
  ['env -u NODE_OPTIONS A=1 npx tsx hooks/g.ts', 'hooks/g.ts', 'npx', 'javascript'],
  ['timeout -k 1 0.5m uv run hooks/g.py', 'hooks/g.py', 'uv', 'python'],
  ['exec nice -n 5 ./hooks/g.sh', 'hooks/g.sh', undefined, 'shell'],
  ['hooks/mislabelled.sh', 'hooks/mislabelled.sh', undefined, 'python'],
  ['hooks/plain', 'hooks/plain', undefined, 'shell'],
  ['hooks/watch hooks/g.py', 'hooks/watch', undefined, 'javascript'],
])('%s starts %s', ([command, path, interpreter, language]) => {
  const { script, languages } = read(command);
  expect([script?.path, script?.interpreter, languages[path]]).toEqual([path, interpreter, language]);
});

test('a script for an unknown interpreter is not read as shell', () => {
  expect(read('hooks/filter')).toMatchObject({ languages: { 'hooks/filter': undefined }, programs: ['hooks/filter'] });
});

test.for([
  'flock --timeout 5 /tmp/g.lock hooks/g.sh',
  '/usr/bin/time -o /tmp/times.log hooks/g.sh',
  'env -C hooks ./g.sh',
])('no path is taken for the script of %s, whose wrapper is not understood', (command) => {
  expect(read(command).script).toBeUndefined();
});

test.for(['jq -r .tool_input.file_path | xargs hooks/g.sh', 'command -v hooks/g.sh', 'grep -q x hooks/g.sh'])(
  '%s starts no script of its own',
  (command) => {
    expect(read(command).script).toBeUndefined();
  },
);

test('a script brings the files that it sources, and the programs that they call', () => {
  const { files, programs, text } = read('bash', ['${CLAUDE_PROJECT_DIR}/hooks/g.sh']);
  expect(files).toEqual(['hooks/g.sh', 'hooks/lib.sh']);
  expect(programs).toEqual(expect.arrayContaining(['jq', 'gitleaks']));
  expect(text).not.toContain('A comment');
});

test('no stack of wrappers hides the script', () => {
  const wrapper = fc.constantFrom(...[...WRAPPERS].filter(([, { takesStdin }]) => !takesStdin));
  const written = fc.tuple(wrapper, fc.nat()).map(([[name, { valued, operands = 0 }], pick]) => {
    const option = valued.filter((each) => !/^(-C|-D|--chdir)$/.test(each))[pick % (valued.length + 1)];
    return [name, ...(option ? [option, 'value'] : []), ...Array(operands).fill('1')].join(' ');
  });
  fc.assert(
    fc.property(fc.array(written, { maxLength: 4 }), (wrappers) => {
      expect(read(`${wrappers.join(' ')} python3 hooks/g.py`).name).toBe('g.py');
    }),
    { seed: 10 },
  );
});
