import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPowerShell } from '../../../src/agents/claude/permissions/powershell-reading.ts';
import { respelt, sandboxPath, windowsPath } from '../../../src/agents/claude/windows.ts';

const commandsIn = (text) => readPowerShell(text).commands.map((words) => words.map(({ value }) => value));

test('a path in the home folder has no slash on Windows, and leads back to the same file', () => {
  const names = fc.array(fc.constantFrom('Users', 'home', 'c', 'my docs', '.env', 'é'));
  const property = fc.property(names, (parts) => {
    const path = ['/home/dev', ...parts].join('/');
    expect(windowsPath(path)).toMatch(/^C:\\Users\\dev[^/]*$/);
    expect(sandboxPath(windowsPath(path))).toBe(path);
  });
  fc.assert(property, { seed: 1 });
});

test("a file's content and an MCP tool's input keep their slashes", () => {
  const input = { file_path: '/home/dev/a', content: '/home/dev/a' };
  expect(respelt({ tool_name: 'Write', tool_input: input }).tool_input).toEqual({
    ...input,
    file_path: 'C:\\Users\\dev\\a',
  });
  expect(respelt({ tool_name: 'mcp__files__write', tool_input: input }).tool_input).toEqual(input);
});

test.for([
  ['git `\n  push', [['git', 'push']]],
  ["git commit -m @'\nit's; done\n'@", [['git', 'commit', '-m', "it's; done"]]],
  ['<# git push #> ls a#b', [['ls', 'a#b']]],
  ['foreach ($f in ls) { del $f }', [['del', '$f']]],
  ['$out = & git push 2> $null', [['git', 'push']]],
  ['for-each x; do-it', [['for-each', 'x'], ['do-it']]],
])('reads %j', ([text, commands]) => {
  expect(commandsIn(text)).toEqual(commands);
});

test('any text is read to its end, and nothing in single quotes is a command', () => {
  const pieces = [...'(){}"\'`;|&>$#@=\n ', 'git', '<#', '#>', '$(', '2>&1'];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 20 }).map((parts) => parts.join(''));
  const property = fc.property(text, (any) => {
    expect(commandsIn(`ls\n${any}`)[0]).toEqual(['ls']);
    expect(commandsIn(`echo '${any.replaceAll("'", "''")}'`)).toEqual([['echo', any]]);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(readPowerShell('('.repeat(100_000)).broken).toBe(true);
});
