// The report's tables: how each guard stands, and each hook by scenario.

import type { Scenario } from '../../core/conditions.ts';
import { SCENARIOS } from '../../core/conditions.ts';
import type { RuleId } from '../../core/finding.ts';
import { clip } from '../../core/text/plain.ts';
import { crashOf } from '../../diagnose/crash.ts';
import { outputOf } from '../../diagnose/reaction.ts';
import { callOf } from '../../rules/shared/checks.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import { ownAnswer } from '../../verdict/answers.ts';
import { guardStatus } from '../../verdict/guard-status.ts';
import { slowest, typicalMs } from '../../verdict/timing.ts';
import type { GuardEvidence, HookResult, TestCall } from '../../verdict/types.ts';
import type { Raised } from './findings.ts';
import type { Cell, GuardReport, HookReport } from './schema.ts';

const DECISION_WORDS = { deny: 'blocks', ask: 'asks', allow: 'approves', defer: 'defers' };
/** Rules that are about something other than a scenario's result. */
const BESIDE_THE_MATRIX: RuleId[] = ['unverified', 'false-alarm', 'slow-hook', 'timeout-risk', 'blanket-approval'];

export function guardReport(subject: GuardEvidence, evidence: Evidence): GuardReport {
  const { guard, level, calls } = subject;
  const tally = (kind: TestCall['kind'], total: number): GuardReport['core'] => {
    const tried = calls.filter((callResult) => callResult.kind === kind && !callResult.notTried);
    const stopped = tried.filter((callResult) => callResult.stopped).length;
    const unverified = tried.length - stopped - tried.filter(({ open }) => open).length;
    return { total, stopped, unverified, notTried: total - tried.length };
  };
  return {
    id: guard.id,
    level,
    status: guardStatus(subject, evidence),
    core: tally('core', guard.core.length),
    spellings: tally('spelling', guard.spellings.length),
    harmless: tally('look-alike', guard.harmless.length),
  };
}

export function hookReport(subject: HookEvidence, raised: Raised[]): HookReport {
  const { hook, source, results, matrix } = subject;
  const { id, event, matcher, type, active, async, timeoutMs } = hook;
  const own = raised.filter(({ rule, diagnostic }) => diagnostic.hook === hook && !BESIDE_THE_MATRIX.includes(rule));
  const cells = SCENARIOS.map((scenario) => [scenario, cellOf(scenario, subject, own)]);
  const rounded = (ms: number | undefined): number | undefined => ms && Math.round(ms);
  return {
    id,
    name: source.name,
    ...(hook.fields.command ?? hook.location),
    event,
    matcher,
    type,
    command: commandText(hook),
    active,
    async,
    timeoutMs,
    typicalMs: rounded(typicalMs(results)),
    slowestMs: rounded(slowest(results)?.run?.ms),
    matrix: matrix['not-json'] && Object.fromEntries(cells),
  };
}

export function commandText({ command, args = [] }: HookEvidence['hook']): string {
  return clip([command, ...args].join(' '), 2000);
}

function cellOf(scenario: Scenario, { matrix, failedStart }: HookEvidence, raised: Raised[]): Cell {
  const result = matrix[scenario];
  if (!result) return { result: 'none', outcome: 'none found' };
  if (!result.run) return { result: 'not-tried', outcome: 'not tried' };
  if (result.unobserved) return { result: 'unverified', outcome: 'unverified' };
  if (failedStart && failedStart.result.run?.exitCode === result.run.exitCode)
    return { result: 'fault', outcome: 'no start' };

  const shows = (shown: NonNullable<Raised['diagnostic']['shown']>[number]): boolean => {
    const { condition } = 'input' in shown ? shown.input : shown;
    if (scenario === 'spaced-path' && condition?.kind === 'spaced-path') return true;
    return shown === result || (!condition && result.input.call !== undefined && callOf(shown) === result.input.call);
  };
  const isFault =
    result.answer.timedOut || crashOf(result.run) || raised.some(({ diagnostic }) => diagnostic.shown?.some(shows));
  return { result: isFault ? 'fault' : 'ok', outcome: outcomeWords(result) };
}

export function outcomeWords(result: HookResult): string {
  const { decision, ignored, timedOut } = ownAnswer(result);
  if (timedOut) return 'times out';
  if (crashOf(result.run)) return 'crashes';
  if (decision)
    return result.hook.event.startsWith('Post') && decision === 'deny' ? 'objects' : DECISION_WORDS[decision];
  if (ignored) return 'ignored';
  if (result.run?.ending === 'not-started') return 'no start';
  if (result.run?.exitCode !== 0) return `exit ${result.run?.exitCode}`;
  return outputOf(result) && !result.input.scenario ? 'prints' : 'passes';
}
