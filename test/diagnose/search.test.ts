import fc from 'fast-check';
import { parse } from 'unbash';
import { expect, test } from 'vitest';
import { bash } from '../../src/catalogue/calls.ts';
import { escapeRegExp } from '../../src/core/text/patterns.ts';
import { probedCode } from '../../src/diagnose/refusals/probed-code.ts';
import { flipsOf } from '../../src/diagnose/search/flips.ts';
import { factsIn } from '../../src/diagnose/search/read-trace.ts';
import { slotsOf } from '../../src/diagnose/search/slots.ts';
import { USUAL_PATHS } from '../../src/io/sandbox/types.ts';

const seed = 20270104;
const location = { file: '.claude/settings.json', line: 1, column: 1 };
const hook = { id: 'hook', event: 'PreToolUse', command: 'guard', location, fields: {} };
const probed = (text, language) => probedCode(hook, [{ file: 'guard', text, language }]);

test('probes leave a shell script valid and its lines in place, and each refusal gets one', () => {
  const refusal = fc.constantFrom('exit 2', 'deny "No"', `echo '{"decision":"block"}'`);
  const statement = fc.oneof(
    refusal.map((each) => `[ -f x ] && ${each}`),
    refusal.map((each) => `if grep -q x; then\n  ${each}\nfi`),
    refusal.map((each) => `case $(cat) in\n  "a b" | *.c) ${each} ;;\n  *) : ;;\nesac >/dev/null`),
  );
  fc.assert(
    fc.property(fc.array(statement, { minLength: 1, maxLength: 6 }), (statements) => {
      const text = ['#!/bin/sh', 'deny() { echo "$1" >&2; exit 2; }', ...statements].join('\n');
      const { files, refusals } = probed(text, 'shell');
      expect(refusals).toHaveLength(statements.length);
      expect(parse(files.guard).errors).toBeUndefined();
      const lines = files.guard.split('\n');
      expect(lines).toHaveLength(text.split('\n').length);
      for (const [id, { line }] of refusals.entries()) expect(lines[line - 1]).toContain(`hookproof_at=${id} `);
    }),
    { seed },
  );
});

test('any text can be searched for refusals, and any log can be read', () => {
  const pieces = [
    'exit',
    ' 2',
    '(',
    ')',
    '{',
    '}',
    '"deny"',
    'case ',
    ' in ',
    'def f():',
    '\n',
    '  ',
    '[[ ',
    ' == ',
    "'",
    '`',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((all) => all.join(''));
  const op = fc.constantFrom('shell', 'grep', 'regex', 'member', 'glob', 'start', 'constructor');
  fc.assert(
    fc.property(text, fc.constantFrom('shell', 'python', 'javascript'), op, (code, language, op) => {
      for (const { line } of probed(code, language).refusals) expect(line).toBeLessThanOrEqual(code.split('\n').length);
      for (const fact of factsIn([{ file: 'guard', line: 3, op, args: [code, code] }])) expect(fact.file).toBe('guard');
    }),
    { seed, numRuns: 500 },
  );
});

test('a flip meets its comparison, and keeps the match that led there', () => {
  const word = fc.stringMatching(/^-{0,2}[a-z]{3,8}$/);
  const around = { paths: USUAL_PATHS, sources: [] };
  fc.assert(
    fc.property(word, word, (gate, wanted) => {
      const subject = `run ${gate}`;
      fc.pre(!subject.includes(wanted));
      const [passed, target] = [gate, wanted].map((text, line) => {
        return { kind: 'comparison', file: 'guard', line, subject, pattern: escapeRegExp(text), flags: '' };
      });
      const [slot] = slotsOf({ call: bash(subject) }, hook, USUAL_PATHS);
      const [best] = flipsOf(target, [passed, target], slot, around).sort((a, b) => a.cost - b.cost);
      expect(best.input.call.input.command).toContain(wanted);
      expect(best.input.call.input.command).toContain(gate);
    }),
    { seed },
  );
});
