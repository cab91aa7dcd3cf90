// The one pipeline: collect a project's evidence, then judge it. `audit`, `fix` and a comparison with a base all use it.
import { judgeEvidence, type ProjectReport } from '../../report/model/judge.ts';
import { collectEvidence } from '../../runner/collect.ts';
import type { Evidence } from '../../runner/evidence.ts';
import type { Target } from '../../runner/target.ts';

export interface Audit extends ProjectReport {
  target: Target;
  /** Set for a nested project. Its findings name files from this folder. */
  folder?: string;
  evidence: Evidence;
}

export async function auditProject(target: Target, folder?: string): Promise<Audit> {
  const evidence = await collectEvidence(target);
  return { target, folder, evidence, ...judgeEvidence(evidence, target.policy) };
}
