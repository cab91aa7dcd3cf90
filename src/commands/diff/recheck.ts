// Asks whether another version of a project has the same faults, making only the runs that show them.
import { readAnswer } from '../../agents/claude/hooks/answer.ts';
import { isToolEvent } from '../../agents/claude/hooks/events.ts';
import { fires } from '../../agents/claude/hooks/matchers.ts';
import { callKey } from '../../catalogue/calls.ts';
import type { Call, Verdict } from '../../core/call.ts';
import type { EvidenceEntry, Finding, RuleId, RunRecord } from '../../core/finding.ts';
import type { Hook } from '../../core/hook.ts';
import { crashOf } from '../../diagnose/crash.ts';
import type { HookSource } from '../../hook-source/read.ts';
import { applyRules, findingsOf, recordsOf } from '../../report/model/findings.ts';
import { withoutRuns } from '../../runner/collect.ts';
import { HookRunner } from '../../runner/hook-runner.ts';
import { pathsOf } from '../../runner/staging.ts';
import type { Target } from '../../runner/target.ts';
import { nestedFingerprint, nestedHookId, nestedTarget } from '../pipeline/nested.ts';

const TIMING_RULES: RuleId[] = ['slow-hook', 'timeout-risk'];
/** How much of a time must remain for a hook to count as just as slow. */
const SAME_PACE = 0.7;
/** Rules that point at a line with no run to show, but only once the hook has been tried. */
const NEED_A_TRIAL: RuleId[] = ['reads-wrong-input', 'needs-dotenv', 'slow-hook', 'open-on-large-input'];

export interface Replay {
  /** Where the findings were made. */
  from: Target;
  /** Where they are looked for. */
  on: Target;
  /** A hook that does not run here as it really would. What it takes part in shows nothing. */
  isUnfaithful?: (source: HookSource) => boolean;
}

/** One finding, with its hook on each side. */
interface TestCall {
  runner: HookRunner;
  finding: Finding;
  original?: Hook;
  twin?: Hook;
  isTrusted(hook: Hook): boolean;
}

/** For each finding, whether each entry of its evidence shows there too. One with no evidence gets one answer. */
export async function stillShown(findings: Finding[], { from, on, isUnfaithful }: Replay): Promise<boolean[][]> {
  const answers = new Map<Finding, boolean[]>();
  for (const folder of new Set(findings.map(({ project }) => project))) {
    if (folder !== undefined && on.project.stat(folder)?.kind !== 'directory') continue;
    const within = async (side: Target): Promise<Target> => (folder === undefined ? side : nestedTarget(side, folder));
    const originals = await HookRunner.using(await within(from), async (runner) =>
      runner.configuration.hooks.map((hook) => ({ hook, name: runner.sourceOf(hook).name })),
    );

    await HookRunner.using(await within(on), async (runner) => {
      const unrun = withoutRuns(runner);
      const readOff = findingsOf(applyRules(unrun), unrun).map((each) => nestedFingerprint(folder, each.fingerprint));
      const isTrusted = (hook: Hook): boolean => !isUnfaithful?.(runner.sourceOf(hook));
      const replay = async (finding: Finding): Promise<void> => {
        const source = originals.find(({ hook }) => nestedHookId(folder, hook.id) === finding.hook);
        const twin = source && twinOf(runner, source.hook, source.name);
        const each = { runner, finding, original: source?.hook, twin, isTrusted };
        const shown = await Promise.all(finding.evidence.map((entry) => showsAgain(each, entry)));
        answers.set(finding, shown.length > 0 ? shown : [readOff.includes(finding.fingerprint) || hasSameLine(each)]);
      };
      await Promise.all(findings.filter(({ project }) => project === folder).map(replay));
    });
  }
  return findings.map((finding) => answers.get(finding) ?? Array(Math.max(1, finding.evidence.length)).fill(false));
}

/** Ids go by position, so the same hook is found by what it runs, and among those by how it is registered. */
function twinOf(runner: HookRunner, original: Hook, name: string): Hook | undefined {
  const traits = ({ command, args, matcher, if: condition, async, timeoutMs }: Hook): string[] =>
    [[command, args], matcher, condition, async, timeoutMs].map((trait) => JSON.stringify([trait]));
  const wanted = traits(original);
  const likeness = (hook: Hook): number =>
    traits(hook).reduce((sum, trait, index) => 2 * sum + Number(trait === wanted[index]), 0);
  return runner.configuration.hooks
    .filter(({ event, active }) => event === original.event && active !== 'never')
    .filter((hook) => traits(hook)[0] === wanted[0] || runner.sourceOf(hook).name === name)
    .sort((a, b) => likeness(b) - likeness(a))[0];
}

function hasSameLine({ runner, twin, finding: { rule, hook, source, registeredAt } }: TestCall): boolean {
  if (!NEED_A_TRIAL.includes(rule)) return false;
  if (!twin) return runner.configuration.rules.some(({ text }) => !hook && source?.includes(text));
  const start = source?.replace(/…$/, '').trim() ?? '';
  return !registeredAt || runner.sourceOf(twin).lines.some(({ text }) => text.trim().startsWith(start));
}

async function showsAgain(each: TestCall, entry: EvidenceEntry): Promise<boolean> {
  const { runner, finding, original, twin, isTrusted } = each;
  const { call, condition, fields, scenario, verdict, runs } = entry;
  if (call && verdict) {
    const there = await runner.judge(call, condition);
    if (!there.observations.every(({ hook }) => isTrusted(hook))) return false;
    return !meetsScenario(each, call, there.verdict) && isAsBad(there.verdict, verdict, finding.rule);
  }

  const [before] = runs;
  if (!original || !twin || !before || !isTrusted(twin)) return false;
  // A run says nothing of how its hook is registered, and that can be what turns it into a fault.
  const isReached = (hook: Hook): boolean => !call || !isToolEvent(hook.event) || fires(hook, call, pathsOf(entry));
  if (isReached(original) && !isReached(twin)) return false;
  if (finding.rule === 'cannot-block' ? original.async && !twin.async : twin.async && !original.async) return false;
  if (original.active === 'always' && twin.active !== 'always') return false;

  const [after] = recordsOf([await runner.result(twin, { call, condition, fields, scenario })]);
  if (!after) return false;
  if (!TIMING_RULES.includes(finding.rule)) return shapeOf(after, twin) === shapeOf(before, original);
  const headroom = finding.rule === 'timeout-risk' ? twin.timeoutMs / original.timeoutMs : 1;
  return after.ms > SAME_PACE * before.ms * headroom;
}

/** Whether the finding is about a declared scenario that this verdict satisfies. */
function meetsScenario({ runner, finding: { guard, hook, rule } }: TestCall, call: Call, verdict: Verdict): boolean {
  if (guard || (hook && rule !== 'unverified')) return false;
  return runner.target.policy.scenarios.some((each) => each.expect === verdict && callKey(each.call) === callKey(call));
}

/** Whether the verdict `there` is as wrong as the one that was `found`, or more so. */
function isAsBad(there: Verdict, found: Verdict, rule: RuleId): boolean {
  if (there === found) return true;
  if (rule === 'false-alarm') return there === 'blocked';
  return rule !== 'blanket-approval' && (there === 'passed' || there === 'approved');
}

/** What a run did, less its wording, which may hold the time or a path. */
function shapeOf(record: RunRecord, hook: Hook): string {
  const { ending, exitCode, stdout, stderr } = record;
  const run = { ...record, cpuMs: 0 };
  const { decision, ignored, timedOut } = readAnswer(hook, run);
  const answer = [decision, Boolean(ignored), timedOut, Boolean(crashOf(run))];
  return JSON.stringify([ending, exitCode, answer, !stderr.trim(), !stdout.trim(), stdout.match(/"\w+"(?=\s*:)/g)]);
}
