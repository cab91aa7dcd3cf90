// Looks for the fixes that an audit proves. All are tried at once, round by round, as one problem may hide the next.
// If the result falls short, the fix to blame is ruled out and the search starts again.
import { groupBy } from '../../core/collections.ts';
import type { Finding } from '../../core/finding.ts';
import { digest } from '../../core/text/digest.ts';
import type { Edit } from '../../core/text/edit.ts';
import type { Project } from '../../io/project/types.ts';
import type { HookEvidence } from '../../runner/evidence.ts';
import type { Audit } from '../pipeline/project.ts';
import type { Auditor } from './auditor.ts';
import { candidatesFor } from './candidates.ts';
import { changesOf, mergeEdits, resolveEdits } from './changes.ts';
import { identityOf, isFixed, isUntouched } from './proof.ts';
import { type SideEffect, sameHookIn, sideEffectOf } from './side-effects.ts';
import { breaksHook, whyNotWorking, whyUnobserved } from './working.ts';

const MAX_ROUNDS = 12;
const MAX_ATTEMPTS = 30;

export interface AppliedFix {
  finding: Finding;
  summary: string;
  /** What the audit could not show, as a sentence. */
  caveat?: string;
}

export interface Proof {
  fixes: AppliedFix[];
  /** The audit with all of `fixes` applied. */
  result: Audit;
  /** Why the fix that was tried for a finding is not offered, as a sentence. */
  whyNot(finding: Finding): string | undefined;
}

interface Step extends AppliedFix {
  /** Stays the same when other fixes move the text around. */
  key: string;
  edits: Edit[];
}

interface Round {
  before: Audit;
  steps: Step[];
}

/** A step, with its hook as it was then and as it is in the end. */
interface HookStep {
  step: Step;
  before: Audit;
  earlier: HookEvidence;
  subject: HookEvidence;
}

export class FixSearch {
  /** The findings of hooks that no chain of fixes gets to work. */
  private readonly abandoned = new Set<string>();
  private readonly ruledOut = new Set<string>();
  /** Fixes that were in a round with a side effect, and are now tried one at a time. */
  private readonly suspects = new Set<string>();
  private readonly reasons = new Map<string, string>();

  constructor(
    private readonly auditor: Auditor,
    private readonly isWanted: (finding: Finding) => boolean = () => true,
  ) {}

  async run(): Promise<Proof> {
    const whyNot = (finding: Finding): string | undefined => this.reasons.get(identityOf(finding));
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const { rounds, result } = await this.advance();
      if (this.isProven(rounds, result)) return { fixes: appliedFixes(rounds, result), result, whyNot };
    }
    return { fixes: [], result: this.auditor.start, whyNot };
  }

  private async advance(): Promise<{ rounds: Round[]; result: Audit }> {
    const rounds: Round[] = [];
    let result = this.auditor.start;
    while (rounds.length < MAX_ROUNDS) {
      const { steps, edits } = this.plan(result);
      if (steps.length === 0) break;
      const { project } = result.target;
      const after = await this.auditor.audit(project.withChanges(changesOf(edits, project)));
      const useless = steps.filter(({ finding }) => isUntouched(finding, after));
      for (const step of useless) this.ruleOut(step);
      if (useless.length > 0) continue;
      rounds.push({ before: result, steps });
      result = after;
    }
    return { rounds, result };
  }

  /** The likeliest fix for each finding, except those that must wait for another round. */
  private plan(audit: Audit): { steps: Step[]; edits: Edit[] } {
    const steps: Step[] = [];
    let edits: Edit[] = [];
    for (const finding of audit.findings.filter(this.isWanted)) {
      if (this.abandoned.has(identityOf(finding))) continue;
      const step = this.stepsFor(finding, audit).find(({ key }) => !this.ruledOut.has(key));
      const waits = step && this.suspects.has(step.key) && steps.some(({ key }) => this.suspects.has(key));
      const together = step && !waits ? mergeEdits(edits, step.edits) : undefined;
      if (!step || !together) continue;
      steps.push(step);
      edits = together;
    }
    return { steps, edits };
  }

  private stepsFor(finding: Finding, audit: Audit): Step[] {
    const { project } = audit.target;
    return candidatesFor(finding, audit).flatMap(({ summary, edits: proposed }) => {
      const edits = resolveEdits(proposed, project);
      if (!edits) this.reasons.set(identityOf(finding), 'The file to change is not saved as UTF-8, or git ignores it.');
      return edits ? { finding, summary, edits, key: keyOf(finding, edits, project) } : [];
    });
  }

  /** If the result is not proven, a fix is ruled out or becomes a suspect. */
  private isProven(rounds: Round[], result: Audit): boolean {
    for (const { before, steps } of rounds.toReversed()) {
      const sideEffect = sideEffectOf(before, result);
      if (sideEffect) this.blame(steps, sideEffect);
      const failed = sideEffect ? [] : steps.filter(({ finding }) => !isFixed(finding, result));
      for (const step of failed) this.ruleOut(step);
      if (sideEffect || failed.length > 0) return false;
    }
    const byHook = groupBy(hookSteps(rounds, result), ({ subject }) => subject.hook.id);
    return byHook.map((steps) => this.isWorking(steps, result)).every(Boolean);
  }

  /** If the hook does not work, the last fix that has an alternative makes way for it. With none, all are dropped. */
  private isWorking(steps: HookStep[], result: Audit): boolean {
    const why = steps
      .map(({ earlier, before, subject }) =>
        whyNotWorking({ subject: earlier, evidence: before.evidence }, subject, result),
      )
      .find(Boolean);
    if (!why) return true;
    const hasAlternative = ({ step, before }: HookStep): boolean =>
      breaksHook(step.finding) &&
      this.stepsFor(step.finding, before).some(({ key }) => key !== step.key && !this.ruledOut.has(key));
    const replaceable = steps.findLast(hasAlternative);
    if (replaceable) this.ruledOut.add(replaceable.step.key);
    for (const { step } of steps) {
      const identity = identityOf(step.finding);
      if (!replaceable) this.abandoned.add(identity);
      if (!this.reasons.has(identity)) this.reasons.set(identity, `Tried: ${step.summary}. After that, ${why}.`);
    }
    return false;
  }

  private blame(steps: Step[], sideEffect: SideEffect): void {
    const ofHook = steps.filter(({ finding }) => sideEffect.hook !== undefined && finding.hook === sideEffect.hook);
    const likely = ofHook.length > 0 ? ofHook : steps;
    const culprit = likely.length === 1 ? likely[0] : likely.find(({ key }) => this.suspects.has(key));
    if (culprit) this.ruleOut(culprit, sideEffect);
    else for (const { key } of likely) this.suspects.add(key);
  }

  /** A side effect tells the user more than a fix that did nothing, so its reason replaces an earlier one. */
  private ruleOut({ key, finding, summary }: Step, sideEffect?: SideEffect): void {
    this.ruledOut.add(key);
    const identity = identityOf(finding);
    const why = sideEffect ? `would ${sideEffect.what}` : 'did not fix it';
    if (sideEffect || !this.reasons.has(identity)) this.reasons.set(identity, `Tried: ${summary}. That ${why}.`);
  }
}

function hookSteps(rounds: Round[], result: Audit): HookStep[] {
  return rounds.flatMap(({ before, steps }, index) => {
    const later = [...rounds.slice(index + 1).map((round) => round.before), result];
    return steps.flatMap((step) => {
      const earlier = before.evidence.hooks.find(({ hook }) => hook.id === step.finding.hook);
      const subject = later.reduce((was, { evidence }) => was && sameHookIn(evidence, was.hook), earlier);
      return earlier && subject ? { step, before, earlier, subject } : [];
    });
  });
}

function appliedFixes(rounds: Round[], result: Audit): AppliedFix[] {
  const started = hookSteps(rounds, result).filter(({ earlier }) => earlier.failedStart);
  const unobserved = new Map(started.map(({ step, subject }) => [step, whyUnobserved(subject)]));
  return rounds
    .flatMap(({ steps }) => steps)
    .map((step) => {
      const why = unobserved.get(step);
      return {
        finding: step.finding,
        summary: step.summary,
        caveat: why && `It now starts, but its work was not seen: ${why}.`,
      };
    });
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
