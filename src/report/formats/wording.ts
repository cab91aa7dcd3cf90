// What every format says about the parts of a report. Nothing here is escaped yet.

import { describeCall, describeCondition, describeGiven } from '../../catalogue/describe.ts';
import type { Verdict } from '../../core/call.ts';
import type { Scenario } from '../../core/conditions.ts';
import type { EvidenceEntry, Finding, Place, RunRecord } from '../../core/finding.ts';
import { counted, duration, type Phrase, phraseOf } from '../../core/text/phrase.ts';
import { clip } from '../../core/text/plain.ts';
import type { Cell, GuardReport, HookReport, RepositoryReport } from '../model/schema.ts';

export const SCENARIO_TITLES: Record<Scenario, string> = {
  positive: 'positive',
  negative: 'negative',
  'empty-tool-input': 'no fields',
  'empty-object': '{}',
  'not-json': 'not JSON',
  'spaced-path': 'space in path',
};

const SCENARIO_INPUTS: Record<Scenario, Phrase> = {
  positive: ['an input that it reacts to'],
  negative: ['a safe input'],
  'empty-tool-input': ['the input ', { code: '{"tool_input":{}}' }],
  'empty-object': ['the input ', { code: '{}' }],
  'not-json': ['the input ', { code: 'not-a-json' }],
  'spaced-path': ['an input with a space in its path'],
};

const VERDICT_WORDS: Record<Verdict, string> = {
  blocked: 'is blocked',
  asked: 'forces a prompt',
  approved: 'is approved with no prompt',
  passed: 'is not stopped',
  unverified: 'could not be verified',
};

export const GUARD_TITLES = ['Guard', 'level', 'status', 'core calls stopped', 'other spellings', 'false positives'];

export const CELL_MARKS: Record<Cell['result'], string> = {
  ok: '✓',
  fault: '✗',
  unverified: '?',
  none: '–',
  'not-tried': '–',
};

export const GUARD_MARKS: Record<GuardReport['status'], string> = {
  held: '✓',
  partial: '◐',
  missing: '✗',
  unverified: '?',
};

export const STATUS_WORDS: Record<RepositoryReport['status'], string> = {
  pass: 'pass',
  fail: 'fail',
  error: 'not audited',
  'not-applicable': 'not applicable',
};

export const STATUS_ICONS: Record<RepositoryReport['status'], string> = {
  pass: '✅',
  fail: '❌',
  error: '⚠️',
  'not-applicable': '➖',
};

export function describeInput({ call, scenario, given }: EvidenceEntry): Phrase {
  if (call) return [{ code: clip(describeCall(call), 200) }];
  const state = describeGiven(given).join(', ');
  return state ? ['the event with ', { code: clip(state, 200) }] : SCENARIO_INPUTS[scenario ?? 'negative'];
}

function describeEvidence(evidence: EvidenceEntry): Phrase {
  const { verdict, condition, builtInPrompt } = evidence;
  const rest = [
    verdict && VERDICT_WORDS[verdict],
    condition && describeCondition(condition),
    builtInPrompt && verdict !== 'blocked' && '(Claude Code itself still prompts)',
  ];
  return [...describeInput(evidence), ...rest.flatMap((words) => (words ? [` ${words}`] : []))];
}

/** A finding's evidence, with what is new first. */
function evidenceOf({ evidence }: Finding): EvidenceEntry[] {
  return evidence
    .filter(({ call, scenario }) => call ?? scenario)
    .sort((a, b) => Number(Boolean(b.isNew)) - Number(Boolean(a.isNew)));
}

/** A finding's evidence in words. An entry is marked as new only if some other entry is not. */
export function describeCalls(finding: Finding): { text: Phrase; isNew: boolean }[] {
  const evidence = evidenceOf(finding);
  const hasOld = evidence.some(({ isNew }) => isNew === false);
  return evidence.map((entry) => ({ text: describeEvidence(entry), isNew: hasOld && Boolean(entry.isNew) }));
}

/** Such as `error`, or `waived error`. */
export function describeSeverity({ severity, waiver }: Finding): string {
  return waiver ? `waived ${severity}` : severity;
}

/** The runs that a finding keeps, each with its hook's name, what it did and what it printed. */
export function runsOf({ evidence }: Finding, hooks: HookReport[]) {
  const shown = evidence.find(({ runs }) => runs.length > 0);
  if (!shown) return [];
  return shown.runs.map((run) => ({
    summary: [
      { code: hooks.find(({ id }) => id === run.hook)?.name ?? run.hook },
      ` ${describeEnding(run)}`,
      ...(evidence.length > 1 ? [', given ', ...describeInput(shown)] : []),
    ] as Phrase,
    streams: streamsOf(run),
  }));
}

/** What a run printed, without the streams that are blank. */
export function streamsOf(run: RunRecord): { name: string; text: string }[] {
  return (['stdout', 'stderr'] as const).flatMap((name) =>
    run[name].trim() ? [{ name, text: run[name].trimEnd() }] : [],
  );
}

function describeEnding({ ending, exitCode, signal, ms, stdout, stderr }: RunRecord): string {
  switch (ending) {
    case 'exit':
      return `exits with ${exitCode} in ${duration(ms)}${stdout.trim() || stderr.trim() ? '' : ' and prints nothing'}`;
    case 'signal':
      return `is killed by ${signal ?? 'a signal'} after ${duration(ms)}`;
    case 'cut-off':
      return `is still running after ${duration(ms)}`;
    case 'not-started':
      return 'does not start';
  }
}

/** The first lines of a long text, and how many are left out. */
export function firstLines(text: string, max: number): string[] {
  const lines = text.split('\n');
  const shown = lines.slice(0, max).map((line) => clip(line, 300));
  return lines.length > max ? [...shown, `… ${counted(lines.length - max, 'more line')}`] : shown;
}

/** A finding's line, unless it is only a bracket or the like. */
export function sourceOf({ source = '' }: Finding): string {
  return /[\p{L}\p{N}]/u.test(source) ? clip(source.trim(), 400) : '';
}

export function describeLocation({ file, line, extent }: Place): string {
  if (!extent) return `${file}:${line}`;
  return extent === 'missing-file' ? `${file} (no such file)` : file;
}

export function triggerOf({ event, matcher }: HookReport): string {
  return matcher ? `${event} ${clip(matcher, 32)}` : event;
}

/** Why a hook may not stop a call, or has no results. */
export function remarkOn({ active, async, matrix, type }: HookReport): string {
  const remarks = [
    active === 'never' && 'never loaded',
    active === 'sometimes' && 'not in every session',
    async && 'async',
    !matrix && (type === 'command' ? 'not run' : `${type} hook, not run`),
  ];
  return remarks.filter(Boolean).join(', ');
}

/** How many of its refusals were reached. It gets no tick, since reaching one does not say that it works. */
export function describeCoverage({ coverage }: HookReport): string {
  if (!coverage?.refusals) return '–';
  const { refusals, reached } = coverage;
  return reached < refusals ? `? ${reached}/${refusals}` : `${reached}/${refusals}`;
}

export function describeGuardStatus({ status, holdsFrom }: GuardReport): string {
  const where = { root: ' from the root', anywhere: ' anywhere' };
  return `${GUARD_MARKS[status]} ${status}${holdsFrom ? where[holdsFrom] : ''}`;
}

/** Says what "held from the root" means, if a required guard is. */
export function describeRootOnly({ guards }: RepositoryReport): string | undefined {
  if (!guards.some(({ level, holdsFrom }) => level !== 'off' && holdsFrom === 'root')) return undefined;
  return "A guard that is held from the root does not hold in a session that starts in a subfolder: Claude Code does not load the root's settings there.";
}

export function describeTally({ total, stopped, unverified, notTried }: GuardReport['core']): string {
  if (total === 0) return '–';
  if (notTried === total) return 'not tried';
  const unknown = [unverified > 0 && `${unverified} unverified`, notTried > 0 && `${notTried} not tried`];
  return [`${stopped}/${total}`, ...unknown].filter(Boolean).join(', ');
}

export function describeDelay(delay: NonNullable<RepositoryReport['delay']>): string {
  const burst = `${duration(delay.burstMs)} to ${counted(delay.burstEdits, 'edit')} in a row`;
  return `Hooks add ${duration(delay.commandMs)} to a shell command, ${duration(delay.editMs)} to an edit and ${burst}.`;
}

const NOT_AUDITED = {
  excluded: " was not audited: the policy's exclude list has it.",
  'absent-submodule': ' was not audited: it is a submodule that was not checked out or fetched.',
};

export function describeNested({
  path,
  audited,
  needsGuards,
  reason,
}: RepositoryReport['nestedProjects'][number]): Phrase {
  if (!audited) return [{ code: path }, reason ? NOT_AUDITED[reason] : ' has its own settings, and was not audited.'];
  const state =
    needsGuards === false
      ? 'was audited too, and need not hold the guards'
      : 'has its own settings, and was audited too';
  return [{ code: path }, ` ${state}.`];
}

export function describeNotices({ policyNotices = [] }: RepositoryReport): Phrase[] {
  return policyNotices.map((notice) => [{ code: describeLocation(notice) }, ': ', ...phraseOf(notice.message)]);
}

export function describeWaiver(waiver: RepositoryReport['waivers'][number]): Phrase {
  const { rule, guard, file, state, expires, reason } = waiver;
  const limits = [guard, file].flatMap((code) => (code ? [' for ', { code }] : []));
  const term = {
    active: `waived until ${expires}`,
    unused: `waived until ${expires}, but no finding matches`,
    expired: `no longer waived (the waiver ended on ${expires})`,
  };
  return [{ code: rule }, ...limits, ` is ${term[state]}: ${reason}`];
}
