// What to do next across an organisation, ranked by how many repositories each step would make pass.

import { groupBy } from '../../core/collections.ts';
import type { Finding } from '../../core/finding.ts';
import { GUARD_IDS } from '../../core/guard-ids.ts';
import { hasTrait } from '../../rules/index.ts';
import { byName } from './by-name.ts';
import { isFailing } from './queries.ts';
import type { RepositoryReport } from './schema.ts';

export const INIT = 'init';

export interface Action {
  /** `init`, or the rule whose findings are to be fixed. It stays the same from one report to the next. */
  name: string;
  findings: Finding[];
  /** One of the findings, with the most common fix. */
  typical: Finding;
  isError: boolean;
  repositories: RepositoryReport[];
  /** How many failing repositories it would leave with no error: alone, and after the actions ranked above it. */
  wouldPass: number;
  wouldPassInAll: number;
}

/** A finding, and the names of the actions that would each clear it. */
interface Problem {
  repository: RepositoryReport;
  finding: Finding;
  clearedBy: string[];
}

export function rankedActions(repositories: RepositoryReport[], max: number): Action[] {
  const problems = repositories.map(problemsIn);
  const failing = problems
    .map((each) => each.filter(({ repository, finding }) => repository.status === 'fail' && isFailing(finding)))
    .filter((errors) => errors.length > 0);
  const passingAfter = (names: string[]): number =>
    failing.filter((errors) => errors.every(({ clearedBy }) => clearedBy.some((name) => names.includes(name)))).length;

  const candidates = new Set(candidatesFor(problems.flat()));
  const ranked: Action[] = [];
  while (ranked.length < max) {
    const taken = ranked.map(({ name }) => name);
    const [best] = [...candidates]
      .map((candidate) => ({ candidate, total: passingAfter([...taken, candidate.name]) }))
      .sort((a, b) => b.total - a.total || byReach(a.candidate, b.candidate));
    if (!best) break;
    candidates.delete(best.candidate);
    ranked.push({ ...best.candidate, wouldPass: passingAfter([best.candidate.name]), wouldPassInAll: best.total });
  }
  return ranked;
}

type Candidate = Omit<Action, 'wouldPass' | 'wouldPassInAll'>;

function byReach(a: Candidate, b: Candidate): number {
  return Number(b.isError) - Number(a.isError) || b.repositories.length - a.repositories.length || byName(a, b);
}

/** An action is about the findings for which it is the first remedy. `init` is about all that it clears. */
function candidatesFor(problems: Problem[]): Candidate[] {
  const names = new Set(problems.flatMap(({ clearedBy }) => clearedBy));
  return [...names].map((name) => {
    const own = problems.filter(({ clearedBy }) => (name === INIT ? clearedBy.includes(name) : clearedBy[0] === name));
    const findings = own.map(({ finding }) => finding);
    const [typical] = groupBy(findings, ({ repair }) => repair).reduce((a, b) => (b.length > a.length ? b : a));
    const repositories = [...new Set(own.map(({ repository }) => repository))];
    return { name, findings, typical, isError: isFailing(typical), repositories };
  });
}

function problemsIn(repository: RepositoryReport): Problem[] {
  const findings = repository.findings.filter(({ waiver, severity }) => !waiver && severity !== 'note');
  return findings.map((finding) => {
    const byInit = isClearedByInit(finding, repository) ? [INIT] : [];
    if (!hasTrait(finding, 'guard-coverage')) return { repository, finding, clearedBy: [nameOf(finding), ...byInit] };
    return { repository, finding, clearedBy: [byInit[0] ?? nameOf(finding), ...actionOnCauseOf(finding, findings)] };
  });
}

function nameOf({ rule, severity }: Finding): string {
  return severity === 'error' ? rule : `${rule}-${severity}`;
}

/** An older report has no forecast, but the starter guard always closes a gap in a built-in guard. */
function isClearedByInit(finding: Finding, { clearedByInit, verdicts }: RepositoryReport): boolean {
  if (verdicts) return clearedByInit?.includes(finding.fingerprint) ?? false;
  return isFailing(finding) && hasTrait(finding, 'guard-coverage') && GUARD_IDS.some((id) => id === finding.guard);
}

/** The action that closes a gap, if each of its calls is proven to get through because of one rule's findings. */
function actionOnCauseOf({ evidence }: Finding, findings: Finding[]): string[] {
  const causes = evidence.map(({ cause }) =>
    findings.find((each) => cause?.proven && each.fingerprint === cause.fingerprint),
  );
  const [name, ...others] = new Set(causes.map((cause) => cause && nameOf(cause)));
  return name && others.length === 0 ? [name] : [];
}
