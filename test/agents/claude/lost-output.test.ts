import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { readAnswer } from '../../../src/agents/claude/hooks/answer.ts';
import { EVENTS } from '../../../src/agents/claude/hooks/events.ts';
import { lostOutput } from '../../../src/agents/claude/hooks/lost-output.ts';
import { outputError, SPECIFIC_KEYS } from '../../../src/agents/claude/hooks/output.ts';
import { hookOf, runOf } from './support.ts';

const { samples, events } = parse(readFileSync('test/cases/outputs.yaml', 'utf8'));
const hooks = new Map(EVENTS.map((event) => [event, hookOf({}, {}, event)]));
const lostIn = (event, stdout) => lostOutput(hooks.get(event), runOf({ stdout }));

describe.each(Object.entries(events))(
  '%s, against real Claude Code',
  (event, { checkedKeys, toModel, errorNotice }) => {
    const lostOf = (name) =>
      lostIn(event, samples[name].replaceAll('EVENT', event).replaceAll('MARK', 'Run the tests'));

    test('checks the same keys', () => {
      const required = event === 'PermissionRequest' ? { decision: { behavior: 'allow' } } : {};
      const isChecked = (key) =>
        outputError(event, { hookSpecificOutput: { hookEventName: event, ...required, [key]: 42 } });
      expect(isChecked('unknown') ? null : SPECIFIC_KEYS.filter(isChecked).sort()).toEqual(checkedKeys);
    });

    test('warns of all that brings an error notice', () => {
      expect(errorNotice.filter((name) => !lostOf(name)?.matters)).toEqual([]);
    });

    test('warns of nothing that reaches the model', () => {
      expect(toModel.filter((name) => !errorNotice.includes(name) && lostOf(name)?.matters)).toEqual([]);
    });

    test.skipIf(event.endsWith('Compact'))('warns of every message in a key that is not read', () => {
      const unread = [
        'context-at-top-level',
        'invented-keys',
        'reason-alone',
        'system-message-inside',
        'no-event-name',
      ];
      expect(unread.filter((name) => toModel.includes(name) || !lostOf(name)?.matters)).toEqual([]);
    });
  },
);

test('two answers are a failure, and lines of a log are not', () => {
  const hook = hookOf({ onFailure: 'block' });
  const decisionOn = (name) => readAnswer(hook, runOf({ stdout: samples[name] })).decision;
  expect([decisionOn('two-answers'), decisionOn('log-lines')]).toEqual(['deny', undefined]);
});

test('keys of its own beside a working answer are never reported', () => {
  const key = fc.constantFrom('message', 'feedback', 'context', 'status', 'hook', 'details', 'constructor');
  fc.assert(
    fc.property(fc.constantFrom(...EVENTS), fc.dictionary(key, fc.jsonValue({ maxDepth: 2 })), (event, extras) => {
      expect(lostIn(event, JSON.stringify({ ...extras, systemMessage: 'Run the tests.' }))).toBeUndefined();
    }),
    { seed: 12, numRuns: 300 },
  );
});
