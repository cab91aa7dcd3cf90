import path from 'node:path';
import { error, notice, warning } from '@actions/core';
import { locatedProblems } from '../core/errors.ts';
import type { Excerpt, Finding, Place } from '../core/finding.ts';
import { plainPhrase } from '../core/text/phrase.ts';
import { clip, printable } from '../core/text/plain.ts';
import type { Annotation } from '../io/github/check-run.ts';
import { POLICY_FILE } from '../policy/types.ts';
import { describeEffects } from '../report/formats/group-wording.ts';
import { groupByCause } from '../report/model/groups.ts';
import { byImportance } from '../report/model/order.ts';
import type { RepositoryReport } from '../report/model/schema.ts';

/** The runner keeps ten of each level from a step. One is left for the step's own result or a failure to post. */
const MAX_IN_LOG = 9;
const MAX_MESSAGE_LENGTH = 4000;

/** The most important first. `prefix` leads from the top of the repository to the audited folder. */
export function annotationsOf(repository: RepositoryReport, prefix: string): Annotation[] {
  // Each line at fault gets its own, but a guard that a hook opens is told of at that hook.
  const ofFindings = groupByCause(repository.findings)
    .flatMap((group) => [
      { finding: group.lead, effects: describeEffects(group).map(plainPhrase) },
      ...group.related.map((finding) => ({ finding, effects: [] })),
    ])
    .filter(({ finding }) => finding.severity !== 'note' || finding.isNew !== false)
    .sort((a, b) => byImportance(a.finding, b.finding))
    .map(({ finding, effects }) => {
      const { rule, message, repair, reproduce, waiver } = finding;
      const lines = [message, ...effects, `Fix: ${repair}`];
      if (reproduce) lines.push(`Reproduce: ${reproduce}`);
      if (waiver) lines.push(`Waived until ${waiver.expires}: ${waiver.reason}`);
      const level = levelOf(finding, repository);
      return {
        ...placeOf(finding, prefix),
        level,
        title: `hookproof: ${rule}${titleSuffix(finding)}`,
        message: lines.join('\n'),
      };
    });
  const notices = (repository.policyNotices ?? []).map((entry) => ofPolicy(entry, 'warning', prefix));
  return [...ofFindings, ...notices];
}

/** For an audit that failed on the repository's own policy. An organisation's policy may lie in another repository. */
export function annotationsOfError(cause: unknown, prefix: string): Annotation[] {
  return locatedProblems(cause)
    .filter(({ file }) => file === POLICY_FILE)
    .map((problem) => ofPolicy(problem, 'error', prefix));
}

function ofPolicy(entry: Excerpt & { message: string }, level: Annotation['level'], prefix: string): Annotation {
  return { ...placeOf(entry, prefix), level, title: 'hookproof: policy', message: entry.message };
}

function placeOf({ file, line, column, extent }: Place, prefix: string): Pick<Annotation, 'file' | 'line' | 'column'> {
  if (path.posix.isAbsolute(file) || extent === 'missing-file') return {};
  return extent ? { file: prefix + file } : { file: prefix + file, line, column };
}

function titleSuffix({ waiver, isNew }: Finding): string {
  if (waiver) return ' (waived)';
  return isNew === false ? ' (not new)' : '';
}

/** A check that passes shows no errors. */
function levelOf({ severity, waiver }: Finding, { status }: RepositoryReport): Annotation['level'] {
  if (waiver || severity === 'note') return 'notice';
  return status === 'fail' ? severity : 'warning';
}

export function annotateLog(annotations: Annotation[]): void {
  for (const [level, annotate] of Object.entries({ error, warning, notice })) {
    const shown = annotations.filter((each) => each.level === level).slice(0, MAX_IN_LOG);
    for (const { file, line, column, title, message } of shown) {
      const place = file ? { file: printable(file), startLine: line, startColumn: column } : {};
      annotate(clip(printable(message), MAX_MESSAGE_LENGTH), { title, ...place });
    }
  }
}
