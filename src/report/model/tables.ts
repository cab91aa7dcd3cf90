// The report's tables: how each guard stands, and each hook by scenario.

import { SCENARIOS, type Scenario } from '../../catalogue/types.ts';
import { clip } from '../../core/text/plain.ts';
import { crashOf } from '../../diagnose/crash.ts';
import { outputOf, ownAnswer } from '../../diagnose/reaction.ts';
import type { RuleId } from '../../rules/ids.ts';
import { callOf } from '../../rules/shared/rule.ts';
import { guardStatus } from '../../verdict/guard-status.ts';
import { slowest, typicalMs } from '../../verdict/timing.ts';
import type { Case, Evidence, GuardEvidence, HookEvidence, Trial } from '../../verdict/types.ts';
import type { Raised } from './findings.ts';
import type { Cell, GuardReport, HookReport } from './schema.ts';

const DECISION_WORDS = { deny: 'blocks', ask: 'asks', allow: 'approves', defer: 'defers' };
/** Rules that are about something other than a scenario's result. */
const BESIDE_THE_MATRIX: RuleId[] = ['unverified', 'false-alarm', 'slow-hook', 'timeout-risk', 'blanket-approval'];

export function guardReport(subject: GuardEvidence, evidence: Evidence): GuardReport {
  const { guard, level, outcomes } = subject;
  const tally = (kind: Case['kind'], total: number): GuardReport['core'] => {
    const tried = outcomes.filter((outcome) => outcome.kind === kind && !outcome.notTried);
    const stopped = tried.filter((outcome) => outcome.stopped).length;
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
  const { hook, program, trials, matrix } = subject;
  const { id, event, matcher, type, active, async, timeoutMs } = hook;
  const own = raised.filter(({ rule, complaint }) => complaint.hook === hook && !BESIDE_THE_MATRIX.includes(rule));
  const cells = SCENARIOS.map((scenario) => [scenario, cellOf(scenario, subject, own)]);
  const rounded = (ms: number | undefined): number | undefined => ms && Math.round(ms);
  return {
    id,
    name: program.name,
    ...(hook.fields.command ?? hook.location),
    event,
    matcher,
    type,
    command: commandText(hook),
    active,
    async,
    timeoutMs,
    typicalMs: rounded(typicalMs(trials)),
    slowestMs: rounded(slowest(trials)?.run?.ms),
    matrix: matrix['not-json'] && Object.fromEntries(cells),
  };
}

export function commandText({ command, args = [] }: HookEvidence['hook']): string {
  return clip([command, ...args].join(' '), 2000);
}

function cellOf(scenario: Scenario, { matrix, failedStart }: HookEvidence, raised: Raised[]): Cell {
  const trial = matrix[scenario];
  if (!trial) return { result: 'none', outcome: 'none found' };
  if (!trial.run) return { result: 'not-tried', outcome: 'not tried' };
  if (trial.unobserved) return { result: 'unverified', outcome: 'unverified' };
  if (failedStart && failedStart.trial.run?.exitCode === trial.run.exitCode)
    return { result: 'fault', outcome: 'no start' };

  const shows = (shown: NonNullable<Raised['complaint']['shown']>[number]): boolean => {
    const { condition } = 'probe' in shown ? shown.probe : shown;
    if (scenario === 'spaced-path' && condition?.kind === 'spaced-path') return true;
    return shown === trial || (!condition && trial.probe.call !== undefined && callOf(shown) === trial.probe.call);
  };
  const isFault =
    trial.answer.timedOut || crashOf(trial.run) || raised.some(({ complaint }) => complaint.shown?.some(shows));
  return { result: isFault ? 'fault' : 'ok', outcome: outcomeWords(trial) };
}

export function outcomeWords(trial: Trial): string {
  const { decision, ignored, timedOut } = ownAnswer(trial);
  if (timedOut) return 'times out';
  if (crashOf(trial.run)) return 'crashes';
  if (decision)
    return trial.hook.event.startsWith('Post') && decision === 'deny' ? 'objects' : DECISION_WORDS[decision];
  if (ignored) return 'ignored';
  if (trial.run?.ending === 'not-started') return 'no start';
  if (trial.run?.exitCode !== 0) return `exit ${trial.run?.exitCode}`;
  return outputOf(trial) && !trial.probe.scenario ? 'prints' : 'passes';
}
