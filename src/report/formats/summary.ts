// The sentences that sum up a report. Nothing here is escaped yet.

import { describeCondition } from '../../catalogue/describe.ts';
import type { EvidenceEntry, Finding } from '../../core/finding.ts';
import { SEVERITIES } from '../../core/finding.ts';
import { counted, figure, listed, type Phrase, phraseOf, plainPhrase } from '../../core/text/phrase.ts';
import { oneLine } from '../../core/text/plain.ts';
import { hasTrait } from '../../rules/index.ts';
import { byImportance } from '../model/order.ts';
import { countStatuses, isFailing, letsThrough, soleRepository } from '../model/queries.ts';
import type { Change, Report, RepositoryReport } from '../model/schema.ts';
import { describeInput } from './wording.ts';

/** Such as `2 errors, 1 note, 1 waived`. */
export function countFindings(findings: Finding[]): string {
  const standing = findings.filter(({ waiver }) => !waiver);
  const parts = SEVERITIES.flatMap((severity) => {
    const count = standing.filter((finding) => finding.severity === severity).length;
    return count > 0 ? [counted(count, severity)] : [];
  });
  if (standing.length < findings.length) parts.push(`${figure(findings.length - standing.length)} waived`);
  return parts.join(', ') || 'no findings';
}

export function describeOutcome({ status, reason, findings, change }: RepositoryReport): string {
  if (reason) return reason;
  if (status === 'error' || status === 'not-applicable') return STATUS_REASONS[status];
  if (status === 'fail') return `The policy does not hold: ${countFindings(findings)}.`;
  if (!findings.some(isFailing)) return `The policy holds: ${countFindings(findings)}.`;
  const excuse = change?.policyOnly ? 'Only the policy file changed' : 'The policy fails only on new errors';
  return `${excuse}, so this passes with ${countFindings(findings)}.`;
}

const STATUS_REASONS = { error: 'It could not be audited.', 'not-applicable': 'The policy does not apply to it.' };

export function describeTotals({ repositories, scope, departed = [] }: Report): string {
  if (repositories.length === 0) return 'No repository was audited.';
  const counts = countStatuses(repositories);
  const parts = [
    counts.fail > 0 && `${figure(counts.fail)} failed`,
    `${figure(counts.pass)} passed`,
    counts.error > 0 && `${figure(counts.error)} could not be audited`,
    counts['not-applicable'] > 0 && `${figure(counts['not-applicable'])} not applicable`,
  ];
  const shard = scope?.shard ? ` in shard ${scope.shard.index} of ${scope.shard.of}` : '';
  const left = scope?.filteredOut ? ` Filters left out ${figure(scope.filteredOut)} more.` : '';
  const gone = departed.length > 0 ? ` ${figure(departed.length)} left since the previous report.` : '';
  return `${counted(repositories.length, 'repository', 'repositories')}${shard}: ${parts.filter(Boolean).join(', ')}.${left}${gone}`;
}

/** Names the repositories that have left since the previous report, those that were failing first. */
export function describeDeparted({ departed = [] }: Report): Phrase | undefined {
  if (departed.length === 0) return undefined;
  const names = departed
    .toSorted((a, b) => Number(b.status === 'fail') - Number(a.status === 'fail'))
    .map(({ name, status }): Phrase => [{ code: name }, status === 'fail' ? ' (was failing)' : '']);
  return ['No longer in the report: ', ...listed(names, 20), '.'];
}

export function describeAgainst({ against }: Change): string {
  return /^[0-9a-f]{40,}$/.test(against) ? against.slice(0, 7) : describeTime(against);
}

export function describeTime(time: string): string {
  return time.replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)[\d:.]*Z$/, '$1 $2 UTC');
}

/** Such as `3 new, 1 mended, 12 unchanged`, if anything was compared. */
export function countChanges(repositories: RepositoryReport[]): string | undefined {
  if (!repositories.some(({ change }) => change)) return undefined;
  const findings = repositories.flatMap((repository) => repository.findings);
  const fresh = findings.filter(({ isNew }) => isNew).length;
  const mended = repositories.flatMap(({ change }) => change?.mended ?? []).length;
  return `${figure(fresh)} new, ${figure(mended)} mended, ${figure(findings.length - fresh)} unchanged`;
}

function nameCall(evidence: EvidenceEntry): Phrase {
  const { condition } = evidence;
  return [...describeInput(evidence), ...(condition ? [` (${describeCondition(condition)})`] : [])];
}

/** Names each call once, leading with those that would really run. */
export function nameCalls(evidence: EvidenceEntry[], most?: number): Phrase {
  const ordered = evidence.toSorted((a, b) => Number(Boolean(a.builtInPrompt)) - Number(Boolean(b.builtInPrompt)));
  return listed([...new Map(ordered.map(nameCall).map((name) => [plainPhrase(name), name])).values()], most);
}

/** What a change does, to follow "This change ", such as: lets `cat .env` through. */
export function describeChange({ findings }: RepositoryReport, change: Change): Phrase {
  const fresh = findings.filter(({ isNew }) => isNew).sort(byImportance);
  const serious = fresh.filter(({ severity, waiver }) => severity !== 'note' && !waiver);

  // A newly broken hook opens nothing that was open before.
  const key = (evidence: EvidenceEntry): string => plainPhrase(nameCall(evidence));
  const wasOpen = new Set(
    findings.flatMap(letsThrough).flatMap((entry) => (entry.isNew === false ? [key(entry)] : [])),
  );
  const opened = serious.flatMap(letsThrough).filter((entry) => !wasOpen.has(key(entry)));
  if (opened.length > 0) return ['lets ', ...nameCalls(opened), ' through'];

  const blocked = serious
    .flatMap((finding) => (hasTrait(finding, 'blocks-work', 'false-positive') ? finding.evidence : []))
    .filter(({ call, isNew }) => call && isNew !== false);
  if (blocked.length > 0) return ['stops harmless work, such as ', ...nameCalls(blocked.slice(0, 1))];
  if (serious.length > 0) return [`adds ${countFindings(fresh)}`];
  if (change.loosens.length > 0) return ['loosens the policy'];
  if (fresh.some(({ waiver }) => waiver)) return [`adds findings that fail nothing: ${countFindings(fresh)}`];
  if (change.mended.length > 0) return [`mends ${counted(change.mended.length, 'finding')} and breaks nothing`];
  return ['breaks nothing'];
}

/** The report in one line, for a title or a failure message. */
export function headline(report: Report): string {
  const sole = soleRepository(report);
  const [error = sole?.status === 'error' ? describeOutcome(sole) : undefined] = report.errors;
  if (error) return oneLine(`Could not audit: ${error}`, 200);
  if (!sole) return describeTotals(report);
  const effect = sole.change && `This change ${plainPhrase(describeChange(sole, sole.change))}.`;
  const isCause = sole.status !== 'fail' || sole.findings.some((finding) => finding.isNew && isFailing(finding));
  return oneLine([effect, !(effect && isCause) && describeOutcome(sole)].filter(Boolean).join(' '), 250);
}

/** An earlier finding, or the part of it that no longer shows. */
export function describeMended(finding: Finding): Phrase {
  const closed = finding.rule.startsWith('guard-') ? letsThrough(finding) : [];
  if (closed.length === 0) return ['No longer so: ', ...phraseOf(finding.message)];
  return [...nameCalls(closed), closed.length === 1 ? ' no longer gets through.' : ' no longer get through.'];
}

/** Under which policy, and how, the audit was made. */
export function describeMethod(report: Report): Phrase {
  const { policy, sandbox, tool, repositories } = report;
  const runs = repositories.reduce((sum, { stats }) => sum + stats.runs, 0);
  const departed = describeDeparted(report);
  const where = sandbox && runs > 0 ? ` in ${sandbox.backend}` : '';
  return [
    'Policy: ',
    { code: soleRepository(report)?.policy ?? policy.source },
    `. ${counted(runs, 'hook run')}${where}, judged as Claude Code ${tool.claudeCode} does.`,
    ...(departed ? [' ', ...departed] : []),
  ];
}
