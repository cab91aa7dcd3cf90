// What a fix is: a guess at the edits that remove a finding. Only another audit can prove one.

import type { Finding, RunRecord } from '../core/finding.ts';
import type { Edit } from '../core/text/edit.ts';
import type { Files } from '../io/project/types.ts';
import type { Evidence, HookEvidence } from '../runner/evidence.ts';

export interface Candidate {
  /** What it does, as an order: "Exit with 2". */
  summary: string;
  edits: Edit[];
}

export interface FixContext {
  finding: Finding;
  evidence: Evidence;
  files: Files;
}

export interface HookFixContext extends FixContext, HookEvidence {
  /** What the hook did in the run that shows the finding. */
  run?: RunRecord;
}

/** Gives the likeliest candidate first. One with no edits is skipped. */
export type Fix = (context: FixContext) => Candidate[];
export type HookFix = (context: HookFixContext) => Candidate[];

/** Applies fixes to the hook that a finding is about. A baseline's hook is not the repository's to change. */
export function forHook(...fixes: HookFix[]): Fix[] {
  return fixes.map((fix) => (context) => {
    const { finding, evidence } = context;
    const subject = evidence.hooks.find(({ hook }) => hook.id === finding.hook);
    if (!subject || subject.hook.origin === 'baseline') return [];
    const run = finding.evidence.flatMap(({ runs }) => runs).find(({ hook }) => hook === finding.hook);
    return fix({ ...context, ...subject, run });
  });
}
