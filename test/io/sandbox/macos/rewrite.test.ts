import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { parse as parseShell } from 'unbash';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { forMacBash } from '../../../../src/io/sandbox/macos/rewrite.ts';

const snippets = parse(readFileSync(new URL('bash.yaml', import.meta.url), 'utf8')).map(({ code }) => code);
const OPTIONS = { seed: 32, numRuns: 200 };
const lineCount = (text) => text.split('\n').length;

test('a rewritten script still parses and keeps its lines, whatever its file is called', () => {
  const scripts = fc.array(fc.constantFrom(...snippets), { minLength: 1, maxLength: 4 });
  const property = fc.property(scripts, fc.string(), (parts, file) => {
    const script = `${parts.join('\n')}\n`;
    const rewritten = forMacBash(script, file);
    expect(parseShell(rewritten).errors ?? []).toEqual([]);
    expect(lineCount(rewritten)).toBe(lineCount(script));
  });
  fc.assert(property, OPTIONS);
});

test('code that is only quoted, or in a comment, stays as it is', () => {
  const lines = snippets.filter((code) => !/['\n]|BASH_VERSINFO/.test(code));
  const script = lines.map((code) => `# ${code}\necho '${code}'\ncat <<'END'\n${code}\nEND\n`).join('');
  expect(forMacBash(script)).toBe(script);
});
