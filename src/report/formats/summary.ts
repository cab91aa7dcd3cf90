// The sentences that sum up a report. Nothing here is escaped yet.

import { describeCondition } from '../../catalogue/describe.ts';
import { preferring, uniqueBy } from '../../core/collections.ts';
import { PLATFORMS, type Platform } from '../../core/conditions.ts';
import { type EvidenceEntry, type Finding, SEVERITIES } from '../../core/finding.ts';
import { counted, figure, listed, type Phrase, phraseOf, plainPhrase } from '../../core/text/phrase.ts';
import { clip, oneLine } from '../../core/text/plain.ts';
import { hasTrait } from '../../rules/index.ts';
import { type Action, INIT } from '../model/actions.ts';
import { byImportance } from '../model/order.ts';
import { countRuns, countStatuses, isFailing, letsThrough, shownPolicy, soleRepository } from '../model/queries.ts';
import type { Change, Report, RepositoryReport } from '../model/schema.ts';
import { describeInput, STATUS_WORDS } from './wording.ts';

const STATUS_REASONS = { error: 'It could not be audited.', 'not-applicable': 'The policy does not apply to it.' };

/** Such as `2 errors, 1 note, 1 waived`. */
export function countFindings(findings: Finding[]): string {
  const unwaived = findings.filter(({ waiver }) => !waiver);
  const parts = SEVERITIES.flatMap((severity) => {
    const count = unwaived.filter((finding) => finding.severity === severity).length;
    return count > 0 ? [counted(count, severity)] : [];
  });
  if (unwaived.length < findings.length) parts.push(`${figure(findings.length - unwaived.length)} waived`);
  return parts.join(', ') || 'no findings';
}

export function describeStatus({ status, reason, findings, change }: RepositoryReport): string {
  if (reason) return reason;
  if (status === 'error' || status === 'not-applicable') return STATUS_REASONS[status];
  if (status === 'fail') return `The policy is not met: ${countFindings(findings)}.`;
  if (!findings.some(isFailing)) return `The policy is met: ${countFindings(findings)}.`;
  const why = change?.policyOnly ? 'Only the policy file changed' : 'The policy fails only on new errors';
  return `${why}, so this passes with ${countFindings(findings)}.`;
}

export function describeTotals({ repositories, scope, departed: removed = [] }: Report): string {
  if (repositories.length === 0) return 'No repository was audited.';
  const counts = countStatuses(repositories);
  const parts = [
    counts.fail > 0 && `${figure(counts.fail)} failed`,
    `${figure(counts.pass)} passed`,
    counts.error > 0 && `${figure(counts.error)} could not be audited`,
    counts['not-applicable'] > 0 && `${figure(counts['not-applicable'])} not applicable`,
  ];
  const shard = scope?.shard ? ` in shard ${scope.shard.index} of ${scope.shard.of}` : '';
  const sentences = [
    `${counted(repositories.length, 'repository', 'repositories')}${shard}: ${parts.filter(Boolean).join(', ')}.`,
    scope?.filteredOut && `Filters excluded ${figure(scope.filteredOut)} more.`,
    removed.length > 0 && `${figure(removed.length)} removed since the previous report.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Names the repositories that only the previous report has, starting with those that were failing. */
export function describeRemoved({ departed: removed = [] }: Report): Phrase | undefined {
  if (removed.length === 0) return undefined;
  const names = removed
    .toSorted((a, b) => Number(b.status === 'fail') - Number(a.status === 'fail'))
    .map(({ name, status }): Phrase => [{ code: name }, status === 'fail' ? ' (was failing)' : '']);
  return ['No longer in the report: ', ...listed(names, 20), '.'];
}

/** One change of status, to follow the repository's name. */
export interface StatusChange {
  repository: Pick<RepositoryReport, 'name' | 'url'>;
  kind: 'worse' | 'better' | 'removed' | 'added' | 'renamed';
  summary: Phrase;
}

const KINDS_OF_CHANGE: StatusChange['kind'][] = ['worse', 'removed', 'added', 'better', 'renamed'];

/** Every repository whose status is not that of the previous report, with the cause. The worst news comes first. */
export function describeStatusChanges({ repositories, departed: removed = [] }: Report): StatusChange[] {
  const left = removed.map(({ name, status, filteredOut }): StatusChange => {
    const how = filteredOut ? 'is now excluded by a filter' : 'is no longer in the report';
    return { repository: { name }, kind: 'removed', summary: [`${how}. Its status was ${STATUS_WORDS[status]}.`] };
  });
  const rank = ({ kind }: StatusChange): number => KINDS_OF_CHANGE.indexOf(kind);
  return [...repositories.flatMap(statusChangesOf), ...left].sort((a, b) => rank(a) - rank(b));
}

function statusChangesOf(repository: RepositoryReport): StatusChange[] {
  const { status, statusChange, renamedFrom } = repository;
  const renamed: StatusChange[] = renamedFrom
    ? [{ repository, kind: 'renamed', summary: ['was called ', { code: renamedFrom }, '.'] }]
    : [];
  if (!statusChange) return renamed;
  const { from, causes } = statusChange;
  if (!from) {
    const summary = [`was not in the previous report. Its status is ${STATUS_WORDS[status]}.`];
    return status === 'not-applicable' ? [] : [{ repository, kind: 'added', summary }];
  }
  const summary = [
    `went from ${STATUS_WORDS[from]} to ${STATUS_WORDS[status]}.`,
    ...causes.flatMap((cause) => [' ', ...phraseOf(clip(cause, 600))]),
  ];
  const kinds = { pass: 'better', fail: 'worse', error: 'worse', 'not-applicable': 'removed' } as const;
  return [{ repository, kind: kinds[status], summary }, ...renamed];
}

export function describeAgainst({ against }: Change): string {
  return /^[0-9a-f]{40,}$/.test(against) ? against.slice(0, 7) : describeTime(against);
}

export function describeTime(time: string): string {
  return time.replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)[\d:.]*Z$/, '$1 $2 UTC');
}

/** Such as `3 new, 1 fixed, 12 unchanged`, if anything was compared. */
export function countChanges(repositories: RepositoryReport[]): string | undefined {
  if (!repositories.some(({ change }) => change)) return undefined;
  const findings = repositories.flatMap((repository) => repository.findings);
  const count = (mark: boolean | undefined): number => findings.filter(({ isNew }) => isNew === mark).length;
  const fixed = repositories.flatMap(({ change }) => change?.mended ?? []).length;
  const unknown = count(undefined) > 0 ? `, ${figure(count(undefined))} not compared` : '';
  return `${figure(count(true))} new, ${figure(fixed)} fixed, ${figure(count(false))} unchanged${unknown}`;
}

function nameCall(evidence: EvidenceEntry): Phrase {
  const { condition } = evidence;
  return [...describeInput(evidence), ...(condition ? [` (${describeCondition(condition)})`] : [])];
}

/** Names each call once, starting with those that Claude Code would run without a prompt. */
function nameCalls(evidence: EvidenceEntry[], max?: number): Phrase {
  const ordered = preferring(evidence, ({ builtInPrompt }) => !builtInPrompt);
  return listed(uniqueBy(ordered.map(nameCall), plainPhrase), max);
}

const UNCOMPARABLE = {
  'unverified-hook': 'alters a guard that cannot be verified',
  'absent-submodule': 'moves a submodule that is not at hand, so it cannot be compared with the base',
  'changed-package': 'updates packages that a hook uses, so its findings cannot be compared with the base',
};

/** What a change does, to follow "This change ", such as: lets `cat .env` through. */
export function describeChange({ findings }: RepositoryReport, change: Change): Phrase {
  const added = findings.filter(({ isNew }) => isNew).sort(byImportance);
  const loud = added.filter(({ severity, waiver }) => severity !== 'note' && !waiver);
  const serious = loud.filter(({ uncomparable }) => !uncomparable);

  // The change is not to blame for a call that was not stopped before it either.
  const key = (evidence: EvidenceEntry): string => plainPhrase(nameCall(evidence));
  const wasOpen = new Set(
    findings.flatMap(letsThrough).flatMap((entry) => (entry.isNew === false ? [key(entry)] : [])),
  );
  const opened = serious.flatMap(letsThrough).filter((entry) => entry.isNew && !wasOpen.has(key(entry)));
  if (opened.length > 0) return ['lets ', ...nameCalls(opened), ' through'];

  const blocked = serious
    .flatMap((finding) => (hasTrait(finding, 'blocks-work', 'false-positive') ? finding.evidence : []))
    .filter(({ call, isNew }) => call && isNew !== false);
  if (blocked.length > 0) return ['stops safe calls, such as ', ...nameCalls(blocked.slice(0, 1))];
  const [worst] = loud;
  if (worst) return [worst.uncomparable ? UNCOMPARABLE[worst.uncomparable] : `adds ${countFindings(added)}`];
  if (change.loosens.length > 0) return ['loosens the policy'];
  if (added.some(({ waiver }) => waiver)) return [`adds findings that do not fail the audit: ${countFindings(added)}`];
  const unknown = findings.filter((finding) => finding.isNew === undefined && isFailing(finding));
  if (unknown.length > 0) return [`leaves ${countFindings(unknown)} that the previous report says nothing about`];
  if (change.policyNowAppliesTo) {
    const names = change.policyNowAppliesTo.map((code): Phrase => [code === '.' ? 'this repository' : { code }]);
    return ['breaks nothing, but the policy now applies to ', ...listed(names)];
  }
  if (change.mended.length > 0) return [`fixes ${counted(change.mended.length, 'finding')} and breaks nothing`];
  return ['breaks nothing'];
}

/** The report in one line, for a title or a failure message. */
export function headline(report: Report): string {
  const sole = soleRepository(report);
  const [error = sole?.status === 'error' ? describeStatus(sole) : undefined] = report.errors;
  if (error) return oneLine(`Could not audit: ${error}`, 200);
  if (!sole) return describeTotals(report);
  const effect = sole.change && `This change ${plainPhrase(describeChange(sole, sole.change))}.`;
  const explainsStatus = sole.status !== 'fail' || sole.findings.some((finding) => finding.isNew && isFailing(finding));
  return oneLine([effect, !(effect && explainsStatus) && describeStatus(sole)].filter(Boolean).join(' '), 250);
}

/** An earlier finding, or the part of it that is fixed. */
export function describeFixed(finding: Finding): Phrase {
  const stopped = hasTrait(finding, 'guard-coverage')
    ? finding.evidence.filter(({ call, verdict }) => call && verdict)
    : [];
  if (stopped.length === 0) return ['No longer true: ', ...phraseOf(finding.message)];
  return [...nameCalls(stopped), stopped.length === 1 ? ' is now stopped.' : ' are now stopped.'];
}

/** What an action is for, and how to take it. */
export function describeAction({ name, typical, findings }: Action): { title: Phrase; detail: Phrase } {
  if (name === INIT) {
    const guards = [...new Set(findings.flatMap(({ guard }) => guard ?? []))].map((code): Phrase => [{ code }]);
    const held = guards.length > 0 ? [', which holds ', ...listed(guards)] : [];
    return {
      title: ['Run ', { code: 'hookproof init' }, '.'],
      detail: ['It installs the starter guard', ...held, '.'],
    };
  }
  const isSameEverywhere = findings.every(({ message }) => message === typical.message);
  return {
    title: ['Fix ', { code: typical.rule }, '.'],
    detail: [isSameEverywhere ? '' : 'For example: ', ...phraseOf(`${typical.message} ${typical.repair}`)],
  };
}

const PLATFORM_NAMES: Record<Platform, string> = {
  linux: 'Linux',
  macos: 'macOS (modelled)',
  windows: 'Windows (modelled)',
};

/** Where policies differ, a platform that only some repositories were tried on is said to be so. */
export function describePlatforms({ repositories }: Report): string | undefined {
  const audited = repositories.flatMap(({ platforms }) => (platforms ? [platforms] : []));
  const named = PLATFORMS.flatMap((platform) => {
    const count = audited.filter((platforms) => platforms.includes(platform)).length;
    const some = count < audited.length ? ` in ${counted(count, 'repository', 'repositories')}` : '';
    return count > 0 ? `${PLATFORM_NAMES[platform]}${some}` : [];
  });
  return named.length > 0 ? `Platforms: ${named.join(', ')}.` : undefined;
}

/** Under which policy, and how, the audit was made. */
export function describeMethod(report: Report): Phrase {
  const { sandbox, tool } = report;
  const runs = countRuns(report);
  const removed = describeRemoved(report);
  const platforms = describePlatforms(report);
  const where = sandbox && runs > 0 ? ` in ${sandbox.backend}` : '';
  return [
    'Policy: ',
    { code: shownPolicy(report) },
    `. ${counted(runs, 'hook run')}${where}. Verdicts are modelled on Claude Code ${tool.claudeCode}.`,
    ...(platforms ? [` ${platforms}`] : []),
    ...(removed ? [' ', ...removed] : []),
  ];
}
