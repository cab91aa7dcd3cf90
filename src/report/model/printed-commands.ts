// Rules and cached results know nothing of the command line, so its options are added to their commands afterwards.
import type { Finding } from '../../core/finding.ts';
import type { RepositoryReport } from './schema.ts';

const JUDGING_COMMAND = /`hookproof (?:audit|try|fix|init|advise)\b[^`]*(?=`)/g;

/** Appends `options` to each command that a sentence gives in backticks. */
export function adviceWithOptions(advice: string, options: string): string {
  return advice.replace(JUDGING_COMMAND, (command) => command + options);
}

/** The `hookproof init` command that a sentence gives, with its options. */
export function initCommandIn(advice: string): string | undefined {
  return advice
    .match(JUDGING_COMMAND)
    ?.map((command) => command.slice(1))
    .find((command) => command.startsWith('hookproof init'));
}

export function withOptions(repository: RepositoryReport, options: string): RepositoryReport {
  if (!options) return repository;
  const completed = (finding: Finding): Finding => ({
    ...finding,
    repair: adviceWithOptions(finding.repair, options),
    reproduce: finding.reproduce && finding.reproduce + options,
    fixCommand: finding.fixCommand && finding.fixCommand + options,
  });
  const { findings, change } = repository;
  return {
    ...repository,
    findings: findings.map(completed),
    change: change && { ...change, mended: change.mended.map(completed) },
  };
}
