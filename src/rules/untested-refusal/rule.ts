import { gatesCalls, isToolEvent } from '../../agents/claude/hooks/events.ts';
import { counted } from '../../core/text/phrase.ts';
import type { HookEvidence } from '../../runner/evidence.ts';
import { toolOf } from '../../verdict/results.ts';
import type { Rule } from '../rule.ts';
import { eachStartedHook } from '../shared/checks.ts';
import { code } from '../shared/messages.ts';
import page from './README.md';

const CALLS = new Map([
  ['Bash', 'bash: COMMAND'],
  ['Read', 'read: PATH'],
  ['Write', 'write: PATH'],
  ['Edit', 'edit: PATH'],
]);

const check = eachStartedHook((subject) => {
  const { source, refusals = [], ordinary } = subject;
  const untested = refusals.filter(({ reachedBy }) => !reachedBy);
  const [first, ...others] = untested;
  // That is `unverified`.
  if (!first || (untested.length === refusals.length && ordinary[0]?.unobserved)) return undefined;
  const which =
    refusals.length > 1 ? `${untested.length} of its ${counted(refusals.length, 'refusal')}` : 'its refusal';
  const lines = [
    ...new Set(others.map(({ file, line }) => (file === first.file ? `line ${line}` : `${file}:${line}`))),
  ];
  const rest =
    lines.length > 0 ? `: this one, and ${lines.slice(0, 8).join(', ')}${lines.length > 8 ? ' and more' : ''}` : '';
  return {
    severity: 'note',
    message: `${code(source.name)} is not fully tested. No input reached ${which}${rest}.`,
    fix: `Fill in a scenario that reaches it, and add it to the policy: \`scenarios: [${scenarioFor(subject)}]\`.`,
    at: first,
  };
});

export const untestedRefusal: Rule = {
  id: 'untested-refusal',
  summary: 'No input reached a place where a hook blocks, so it is not known to work.',
  highestSeverity: 'note',
  traits: [],
  page,
  check,
  fixes: [],
};

function scenarioFor({ hook: { event }, results }: HookEvidence): string {
  const tool = results.map(toolOf).find(Boolean) ?? 'Bash';
  const call = CALLS.get(tool) ?? `tool: ${tool.replace(/[^\w-]/g, '')}, input: {}`;
  const parts = [
    ...(gatesCalls(event) ? [] : [`event: ${event}`]),
    ...(isToolEvent(event) ? [call] : []),
    ...(event === 'UserPromptSubmit' ? ['fields: { prompt: TEXT }'] : []),
    'given: { files: { PATH: TEXT } }',
    'expect: blocked',
  ];
  return `{ ${parts.join(', ')} }`;
}
