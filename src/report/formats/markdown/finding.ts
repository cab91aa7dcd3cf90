import type { Finding, Severity } from '../../../core/finding.ts';
import { phraseOf } from '../../../core/text/phrase.ts';
import { clip } from '../../../core/text/plain.ts';
import type { RepositoryReport } from '../../model/schema.ts';
import { lineAddress } from '../links.ts';
import { describeEvidence, evidenceOf, firstLines, pathsOf, runsOf, sourceOf } from '../wording.ts';
import { code, fence, inline, link } from './escape.ts';
import template from './finding.md.hbs';

const ICONS: Record<Severity, string> = { error: '❌', warning: '⚠️', note: 'ℹ️' };
const MAX_CALLS = 6;
const MAX_RUNS = 2;

function title({ severity, rule, waiver }: Finding): string {
  return `${waiver ? '🔕' : ICONS[severity]} **${waiver ? 'waived ' : ''}${severity}** ${code(rule)}:`;
}

function place(repository: RepositoryReport, at: { file: string; line: number }): string {
  return link(code(pathsOf(at)), lineAddress(repository, at));
}

export function shortFinding(finding: Finding, repository: RepositoryReport): string {
  const { message, waiver } = finding;
  const excuse = waiver ? ` ${inline([`Waived until ${waiver.expires}: ${waiver.reason}`])}` : '';
  return `${title(finding)} ${inline(phraseOf(clip(message, 400)))} (${place(repository, finding)})${excuse}`;
}

export function fullFinding(finding: Finding, repository: RepositoryReport): string {
  const { message, registeredAt, repair, patch, reproduce } = finding;
  const evidence = evidenceOf(finding);
  const widened = evidence.some(({ isNew }) => isNew === false);
  const calls = evidence
    .slice(0, MAX_CALLS)
    .map((entry) => `${widened && entry.isNew ? '**New:** ' : ''}${inline(describeEvidence(entry))}`);
  if (evidence.length > MAX_CALLS) calls.push(`and ${evidence.length - MAX_CALLS} more`);

  const runs = runsOf(finding, repository.hooks)
    .slice(0, MAX_RUNS)
    .map(({ summary, streams }) => {
      const lines = streams.flatMap(({ name, text }) => firstLines(text, 5).map((line) => `${name}: ${line}`));
      return { summary: inline(summary), output: lines.length > 0 && fence(lines.join('\n')) };
    });

  return template({
    title: title(finding),
    message: inline(phraseOf(message)),
    place: `At ${place(repository, finding)}`,
    registeredAt: registeredAt && place(repository, registeredAt),
    source: sourceOf(finding) && fence(sourceOf(finding)),
    calls,
    runs,
    repair: inline(phraseOf(repair)),
    patch: patch && fence(patch.replace(/\n$/, ''), 'diff'),
    reproduce: reproduce && fence(reproduce, 'sh'),
  }).trimEnd();
}
