import type { Finding, Place, Severity } from '../../../core/finding.ts';
import { phraseOf } from '../../../core/text/phrase.ts';
import { clip } from '../../../core/text/plain.ts';
import type { RepositoryReport } from '../../model/schema.ts';
import { lineAddress } from '../links.ts';
import { describeCalls, describeLocation, describeSeverity, firstLines, runsOf } from '../wording.ts';
import { code, fence, inline, link } from './escape.ts';

const ICONS: Record<Severity, string> = { error: '❌', warning: '⚠️', note: 'ℹ️' };
const MAX_CALLS = 6;
const MAX_RUNS = 2;

function title(finding: Finding): string {
  return `${finding.waiver ? '🔕' : ICONS[finding.severity]} **${describeSeverity(finding)}** ${code(finding.rule)}:`;
}

export function headingOf(finding: Finding): string {
  return `${title(finding)} ${inline(phraseOf(finding.message))}`;
}

export function place(repository: RepositoryReport, at: Place): string {
  return link(code(describeLocation(at)), lineAddress(repository, at));
}

export function shortFinding(finding: Finding, repository: RepositoryReport): string {
  const { message, waiver } = finding;
  const waived = waiver ? ` ${inline([`Waived until ${waiver.expires}: ${waiver.reason}`])}` : '';
  return `${title(finding)} ${inline(phraseOf(clip(message, 400)))} (${place(repository, finding)})${waived}`;
}

/** The calls that show a finding, and what its hook did. */
export function evidenceOf(finding: Finding, { hooks }: RepositoryReport) {
  const all = describeCalls(finding);
  const calls = all.slice(0, MAX_CALLS).map(({ text, isNew }) => `${isNew ? '**New:** ' : ''}${inline(text)}`);
  if (all.length > MAX_CALLS) calls.push(`and ${all.length - MAX_CALLS} more`);

  const runs = runsOf(finding, hooks)
    .slice(0, MAX_RUNS)
    .map(({ summary, streams }) => {
      const lines = streams.flatMap(({ name, text }) => firstLines(text, 5).map((line) => `${name}: ${line}`));
      return { summary: inline(summary), output: lines.length > 0 && fence(lines.join('\n')) };
    });
  return { calls, runs };
}
