import { expect, test } from 'vitest';
import { importProblems } from '../../scripts/import-rules.ts';

const importing = (...files) => files.map((file) => `import { name } from '${file}';\n`).join('');

test('imports that point down, or sideways with no cycle, are allowed', () => {
  const sources = {
    'src/cli/main.ts': importing('../action/inputs.ts', '../rules/a/rule.ts', 'node:fs'),
    'src/action/inputs.ts': importing('../core/text.ts'),
    'src/rules/a/rule.ts': importing('../shared/checks.ts', '../../core/text.ts'),
    'src/rules/shared/checks.ts': importing('../../core/text.ts'),
    'src/core/text.ts': '',
  };
  expect(importProblems(sources)).toEqual([]);
});

test.for([
  ['an import', importing('../cli/main.ts')],
  ['an import of a type', "import type { Name } from '../cli/main.ts';"],
  ['an export', "export { name } from '../cli/main.ts';"],
  ['a dynamic import', "await import('../cli/main.ts');"],
])('%s that points up is a problem', ([, text]) => {
  expect(importProblems({ 'src/core/text.ts': text, 'src/cli/main.ts': '' })).toEqual([
    expect.stringContaining('src/core/text.ts imports src/cli/main.ts'),
  ]);
});

test.for(['diagnose/wording', 'hook-source/read'])('a verdict cannot come from the guesses in %s', (name) => {
  const sources = { 'src/verdict/status.ts': importing(`../${name}.ts`), [`src/${name}.ts`]: '' };
  expect(importProblems(sources)).toEqual([expect.stringContaining('higher layer')]);
});

test('a file that is embedded as text may come from any layer', () => {
  const sources = { 'src/core/text.ts': importing('../cli/main.ts?program'), 'src/cli/main.ts': '' };
  expect(importProblems(sources)).toEqual([]);
});

test('a file outside the layers is a problem', () => {
  expect(importProblems({ 'src/utils/misc.ts': '' })).toEqual([expect.stringContaining('src/utils/misc.ts')]);
});

const importsNamedIn = (problems) => problems.map((problem) => problem.match(/\S+ -> \S+/g));

test('a cycle of files is reported once, with its imports and no others', () => {
  const sources = {
    'src/io/start.ts': importing('./a.ts'),
    'src/io/a.ts': importing('./b.ts'),
    'src/io/b.ts': importing('./c.ts'),
    'src/io/c.ts': importing('./a.ts'),
  };
  expect(importsNamedIn(importProblems(sources))).toEqual([
    ['src/io/a.ts -> src/io/b.ts', 'src/io/b.ts -> src/io/c.ts', 'src/io/c.ts -> src/io/a.ts'],
  ]);
});

test('a cycle of folders is a problem, even when the files make none', () => {
  const sources = {
    'src/io/git/clone.ts': importing('../project/types.ts'),
    'src/io/git/run.ts': '',
    'src/io/project/open.ts': importing('../git/run.ts'),
    'src/io/project/types.ts': '',
  };
  expect(importsNamedIn(importProblems(sources))).toEqual([
    ['src/io/git/clone.ts -> src/io/project/types.ts', 'src/io/project/open.ts -> src/io/git/run.ts'],
  ]);
});

test.for(['../cli/main', '../cli/main.js'])('an import of %s is a problem twice', (file) => {
  expect(importProblems({ 'src/core/text.ts': importing(file), 'src/cli/main.ts': '' })).toEqual([
    expect.stringContaining('must be named with .ts'),
    expect.stringContaining('higher layer'),
  ]);
});
