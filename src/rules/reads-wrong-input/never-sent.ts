// Words the finding for fields and variables that a run showed the hook to be waiting for.

import { posix } from 'node:path';
import { gatesCalls } from '../../agents/claude/hooks/events.ts';
import { listed, plainPhrase } from '../../core/text/phrase.ts';
import { ENV_FILE, type UnsentName } from '../../diagnose/unsent-names.ts';
import type { Evidence, HookEvidence, UnsentInput } from '../../runner/evidence.ts';
import { stops } from '../../verdict/answers.ts';
import type { Diagnostic } from '../rule.ts';
import { isProtective, severityOfFailure } from '../shared/checks.ts';
import { code } from '../shared/messages.ts';

const NO_EXIT_CODE =
  'PostToolUse follows only a call that succeeded. To react to a failure, use PostToolUseFailure and read `error`.';
const NO_ENV_FILE = 'Write to it from a SessionStart, Setup, CwdChanged or FileChanged hook.';

export function neverSent(subject: HookEvidence, evidence: Evidence): Diagnostic | undefined {
  const { hook, source, results, unsent } = subject;
  if (!unsent) return undefined;
  const { names, effect, at, result } = unsent;
  const isBlind =
    isProtective(subject) && !results.some(stops) && names.some(({ actual }) => actual?.startsWith('tool_input'));
  const failsOpen = (effect.kind === 'block' && gatesCalls(hook.event)) || isBlind;
  const actuals = [...new Set(names.flatMap(({ actual }) => (actual && actual !== '.' ? actual : [])))];
  const instead = actuals.length > 0 ? ` It sends ${list(actuals)} on stdin.` : '';
  return {
    severity: failsOpen ? severityOfFailure(subject, [result], evidence) : 'warning',
    message: `${code(source.name)} reads ${list(names.map(written))}, which Claude Code does not send on ${hook.event}.${instead} Given what it reads, the hook ${deed(effect)}.`,
    fix: [...new Set(names.map(adviceFor))].join(' '),
    at,
    shown: [result],
  };
}

function list(names: string[]): string {
  return plainPhrase(listed(names.map((name) => [{ code: name }])));
}

function written({ kind, name }: UnsentName): string {
  return kind === 'field' ? name : `$${name}`;
}

function deed({ kind, name = '' }: UnsentInput['effect']): string {
  const deeds = {
    block: 'objects',
    exit: 'ends differently',
    output: 'prints something else',
    program: `makes a new call of ${code(name)}`,
    file: `writes ${code(posix.basename(name))} differently`,
  };
  return deeds[kind];
}

function adviceFor({ name, actual }: UnsentName): string {
  if (!actual) return name === ENV_FILE ? NO_ENV_FILE : NO_EXIT_CODE;
  return actual === '.' ? 'Read the JSON on stdin.' : `Read ${code(actual)} from the JSON on stdin.`;
}
