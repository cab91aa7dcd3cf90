// Finds a finding's hook, and the same problem, on the other side of a change.

import { isDeepStrictEqual } from 'node:util';
import { isUnreachable } from '../../agents/claude/hooks/reach.ts';
import { preferring } from '../../core/collections.ts';
import { bySeverity, type Finding } from '../../core/finding.ts';
import type { Hook } from '../../core/hook.ts';
import { hasTrait } from '../../rules/index.ts';
import type { HookEvidence } from '../../runner/evidence.ts';
import type { HookRunner } from '../../runner/hook-runner.ts';
import { nameInRepository } from '../pipeline/nested.ts';

/** One finding, and the other side's version of its project. */
export interface Question {
  finding: Finding;
  /** What the rules report on the other side. */
  reported: Finding[];
  runner: HookRunner;
  /** The finding's hook, and the same hook on the other side. */
  original?: Hook;
  twin?: Hook;
}

/** Whether the rules rate the problem at least as severe on the other side. Undefined if they do not report it. */
export function isReported(question: Question): boolean | undefined {
  const { finding, reported } = question;
  const same = reported.filter((other) => other.rule === finding.rule && isSameProblem(question, other));
  return same.length > 0 ? same.some((other) => bySeverity(other, finding) <= 0) : undefined;
}

/** A fingerprint follows a script's name, which two scripts can share. So it decides only for what is in the settings. */
function isSameProblem(question: Question, other: Finding): boolean {
  const { finding } = question;
  const isInScript = finding.registeredAt !== undefined;
  const isSameHook = isOnTwin(question, other) || (isInScript && other.file === finding.file);
  if (finding.evidence.length > 0) return isSameHook;
  if (isInScript) return isSameHook && other.source?.trim() === finding.source?.trim();
  // The total of all hooks' times is blamed on the slowest, which can be another one each time.
  return hasTrait(finding, 'timing') || other.fingerprint === finding.fingerprint;
}

function isOnTwin({ finding, twin }: Question, other: Finding): boolean {
  return twin !== undefined && other.hook === nameInRepository(finding.project, twin.id);
}

/** The rules say nothing about the code of a hook that is never reached, or that gives no answer. */
export function isHidden(question: Question): boolean {
  const { twin, reported } = question;
  if (twin && isUnreachable(twin)) return true;
  return reported.some((other) => isOnTwin(question, other) && hasTrait(other, 'no-answer'));
}

/** Whether the code that the finding points at is there too. */
export function hasSameCode({ finding, runner, original, twin }: Question): boolean {
  if (!original || !twin || hasTrait(finding, 'timing')) return false;
  if (finding.registeredAt) {
    const start = finding.source?.replace(/…$/, '').trim() ?? '';
    return runner.sourceOf(twin).lines.some(({ text }) => text.trim().startsWith(start));
  }
  const { line, column } = original.fields.command ?? original.location;
  return finding.line === line && finding.column === column && runTheSame(original, twin);
}

/** Ids go by position, so the same hook is found by what it runs, and among those by how it is registered. */
export function twinOf({ hook: original, source }: HookEvidence, runner: HookRunner): Hook | undefined {
  const candidates = runner.configuration.hooks
    .filter(({ event, active }) => event === original.event && active !== 'never')
    .filter((hook) => runner.sourceOf(hook).name === source.name);
  const fields = ['matcher', 'if', 'async', 'timeoutMs'] as const;
  return preferring(
    candidates,
    (hook) => runTheSame(hook, original),
    ...fields.map((field) => (hook: Hook) => hook[field] === original[field]),
  )[0];
}

function runTheSame(a: Hook, b: Hook): boolean {
  return isDeepStrictEqual([a.command, a.args], [b.command, b.args]);
}
