// Looks for the repairs that an audit proves. All are tried at once, round by round, as one fault may hide the next.
// If the result falls short, the repair to blame is ruled out and the search starts again.

import type { Finding } from '../../core/finding.ts';
import { digest } from '../../core/text/digest.ts';
import type { Edit } from '../../core/text/edit.ts';
import type { Project } from '../../io/project/types.ts';
import { candidatesFor } from './candidates.ts';
import { changesOf, merged, resolved } from './changes.ts';
import { type Audit, identityOf, isFixed, isUntouched, type SideEffect, sideEffectOf } from './proof.ts';

const MAX_ROUNDS = 12;
const MAX_ATTEMPTS = 30;
const NO_EFFECT = 'did not mend it';

export interface AppliedFix {
  finding: Finding;
  summary: string;
}

export interface Proof {
  fixes: AppliedFix[];
  /** The audit with all of `repairs` made. */
  result: Audit;
  /** Why the repair that was tried for a finding is not offered, as a sentence. */
  whyNot(finding: Finding): string | undefined;
}

interface Step extends AppliedFix {
  /** Stays the same when other repairs move the text around. */
  key: string;
  edits: Edit[];
}

interface Round {
  before: Audit;
  steps: Step[];
}

export class Search {
  private readonly ruledOut = new Set<string>();
  /** Repairs that were in a round that did harm, and are now tried one at a time. */
  private readonly suspects = new Set<string>();
  private readonly reasons = new Map<string, string>();

  constructor(
    /** Called again for the same changes, so it should remember. */
    private readonly audit: (project: Project) => Promise<Audit>,
    private readonly isWanted: (finding: Finding) => boolean = () => true,
  ) {}

  async from(start: Audit): Promise<Proof> {
    const whyNot = (finding: Finding): string | undefined => this.reasons.get(identityOf(finding));
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const { rounds, result } = await this.advance(start);
      if (this.holds(rounds, result)) return { fixes: rounds.flatMap(({ steps }) => steps), result, whyNot };
    }
    return { fixes: [], result: start, whyNot };
  }

  private async advance(start: Audit): Promise<{ rounds: Round[]; result: Audit }> {
    const rounds: Round[] = [];
    let result = start;
    while (rounds.length < MAX_ROUNDS) {
      const { steps, edits } = this.plan(result);
      if (steps.length === 0) break;
      const after = await this.audit(result.project.withChanges(changesOf(edits, result.project)));
      const idle = steps.filter(({ finding }) => isUntouched(finding, after));
      for (const step of idle) this.ruleOut(step, NO_EFFECT);
      if (idle.length > 0) continue;
      rounds.push({ before: result, steps });
      result = after;
    }
    return { rounds, result };
  }

  /** The likeliest repair for each finding, less those that must wait for another round. */
  private plan({ findings, project, evidence }: Audit): { steps: Step[]; edits: Edit[] } {
    const steps: Step[] = [];
    let edits: Edit[] = [];
    for (const finding of findings.filter(this.isWanted)) {
      const options = candidatesFor({ finding, files: project, evidence }).flatMap((candidate): Step[] => {
        const real = resolved(candidate.edits, project);
        if (!real) this.reasons.set(identityOf(finding), 'Its file is not saved as UTF-8, so it was left alone.');
        return real ? [{ finding, summary: candidate.summary, edits: real, key: keyOf(finding, real, project) }] : [];
      });
      const step = options.find(({ key }) => !this.ruledOut.has(key));
      const waits = step && this.suspects.has(step.key) && steps.some(({ key }) => this.suspects.has(key));
      const together = step && !waits ? merged(edits, step.edits) : undefined;
      if (!step || !together) continue;
      steps.push(step);
      edits = together;
    }
    return { steps, edits };
  }

  /** Whether the result is proven. If not, something is ruled out or comes under suspicion. */
  private holds(rounds: Round[], result: Audit): boolean {
    for (const { before, steps } of rounds.toReversed()) {
      const harm = sideEffectOf(before, result);
      if (harm) this.blame(steps, harm);
      const failed = harm ? [] : steps.filter(({ finding }) => !isFixed(finding, result));
      for (const step of failed) this.ruleOut(step, NO_EFFECT);
      if (harm || failed.length > 0) return false;
    }
    return true;
  }

  private blame(steps: Step[], { what, hook }: SideEffect): void {
    const ofHook = steps.filter(({ finding }) => hook !== undefined && finding.hook === hook);
    const likely = ofHook.length > 0 ? ofHook : steps;
    const culprit = likely.length === 1 ? likely[0] : likely.find(({ key }) => this.suspects.has(key));
    if (culprit) this.ruleOut(culprit, `would ${what}`);
    else for (const { key } of likely) this.suspects.add(key);
  }

  private ruleOut({ key, finding, summary }: Step, why: string): void {
    this.ruledOut.add(key);
    const identity = identityOf(finding);
    if (why !== NO_EFFECT || !this.reasons.has(identity)) this.reasons.set(identity, `Tried: ${summary}. That ${why}.`);
  }
}

function keyOf(finding: Finding, edits: Edit[], project: Project): string {
  const texts = new Map([...new Set(edits.map(({ file }) => file))].map((file) => [file, project.read(file) ?? '']));
  const described = edits.map((edit) =>
    'text' in edit
      ? [edit.file, edit.text, texts.get(edit.file)?.slice(Math.max(0, edit.start - 60), edit.end + 20)]
      : edit,
  );
  return digest([identityOf(finding), described]);
}
