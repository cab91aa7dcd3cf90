// Whole runs of `fix` on hooks whose output is dropped, or whose input never comes.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { fixRepository } from '../../../src/commands/fix/fix.ts';
import { targetOf, withHook } from '../../support/audit.ts';

const cases = parse(readFileSync('test/commands/fix/events.yaml', 'utf8'));
const COMMANDS = { sh: 'bash', py: 'python3 -S', cjs: 'node', mjs: 'node' };

test.concurrent.for(cases)('fixes $about', async ({ about: _, language, marked, ...hook }) => {
  const [before, after] = ['$1', '$2'].map((side) => marked.replace(/«(.*?)→(.*?)»/gs, side));
  const filesWith = (code) =>
    language
      ? withHook(
          { matcher: '', ...hook, command: `${COMMANDS[language]} {g.${language}}` },
          { [`g.${language}`]: code },
        )
      : withHook({ matcher: '', ...hook, command: code });
  const target = await targetOf(filesWith(before));
  const { changes } = await fixRepository(target);

  const file = language ? `.claude/hooks/g.${language}` : '.claude/settings.json';
  const expected = filesWith(after)[file];
  expect(target.project.withChanges(changes).read(file)).toBe(expected.content ?? expected);
});
