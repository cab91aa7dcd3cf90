// Asks whether another version of a project has the same faults, making only the runs that show them.
import type { Hook, Verdict } from '../claude/types.ts';
import type { Evidence, Finding, HookReport, RunRecord } from '../report/schema.ts';
import type { RuleId } from '../rules/ids.ts';
import { digest } from '../text/digest.ts';
import { applyRules, findingsOf, recordsOf } from './findings.ts';
import { withoutRuns } from './gather.ts';
import { Lab, type Target } from './lab.ts';
import { nestedTarget } from './nested.ts';
import { commandText } from './summary.ts';

const TIMING_RULES: RuleId[] = ['slow-hook', 'timeout-risk'];
/** Rules that point at a line with no run to show, but only once the hook has been tried. */
const NEED_A_TRIAL: RuleId[] = ['reads-wrong-input', 'needs-dotenv', 'slow-hook', 'open-on-large-input'];

/** For each finding, whether each of its evidence entries shows in `target` too. One with no evidence gets one answer. */
export async function stillShown(target: Target, findings: Finding[], hooks: HookReport[]): Promise<boolean[][]> {
  const answers = new Map<Finding, boolean[]>();
  for (const folder of new Set(findings.map(({ project }) => project))) {
    if (folder !== undefined && target.project.stat(folder)?.kind !== 'directory') continue;
    await Lab.using(folder === undefined ? target : await nestedTarget(target, folder), async (lab) => {
      const unrun = withoutRuns(lab);
      const readOff = findingsOf(applyRules(unrun), unrun).map(({ fingerprint }) =>
        folder ? digest([folder, fingerprint]) : fingerprint,
      );
      const replay = async (finding: Finding): Promise<void> => {
        const twin = twinOf(
          lab,
          hooks.find(({ id }) => id === finding.hook),
        );
        const isWritten = readOff.includes(finding.fingerprint) || hasSameLine(lab, twin, finding);
        const shown = finding.evidence.map((entry) => showsAgain(lab, twin, finding, entry));
        answers.set(finding, shown.length > 0 ? await Promise.all(shown) : [isWritten]);
      };
      await Promise.all(findings.filter(({ project }) => project === folder).map(replay));
    });
  }
  return findings.map((finding) => answers.get(finding) ?? Array(Math.max(1, finding.evidence.length)).fill(false));
}

/** Ids go by position, so the same hook is found by what it runs. */
function twinOf(lab: Lab, original: HookReport | undefined): Hook | undefined {
  const loaded = lab.configuration.hooks.filter(({ event, active }) => event === original?.event && active !== 'never');
  const same = loaded.filter((hook) => commandText(hook) === original?.command);
  return (
    same.find(({ matcher }) => matcher === original?.matcher) ??
    same[0] ??
    loaded.find((hook) => lab.programOf(hook).name === original?.name)
  );
}

function hasSameLine(lab: Lab, twin: Hook | undefined, { rule, hook, source, registeredAt }: Finding): boolean {
  if (!NEED_A_TRIAL.includes(rule)) return false;
  if (!twin) return lab.configuration.rules.some(({ text }) => !hook && source?.includes(text));
  return !registeredAt || lab.programOf(twin).lines.some(({ text }) => text === source);
}

async function showsAgain(lab: Lab, twin: Hook | undefined, { rule }: Finding, entry: Evidence): Promise<boolean> {
  const {
    call,
    condition,
    fields,
    scenario,
    verdict,
    runs: [before],
  } = entry;
  if (call && verdict) return isAsBad((await lab.judge(call, condition)).verdict, verdict, rule);
  if (!twin || !before) return false;
  const [after] = recordsOf([await lab.trial(twin, { call, condition, fields, scenario })]);
  return after !== undefined && isAlike(after, before, rule);
}

function isAsBad(now: Verdict, then: Verdict, rule: RuleId): boolean {
  const getsThrough = (verdict: Verdict): boolean => verdict === 'passed' || verdict === 'approved';
  return now === then || (rule !== 'blanket-approval' && getsThrough(now) && getsThrough(then));
}

function isAlike(a: RunRecord, b: RunRecord, rule: RuleId): boolean {
  if (TIMING_RULES.includes(rule)) return a.ms > 0.6 * b.ms;
  const shape = ({ ending, exitCode, stdout, stderr }: RunRecord): string =>
    // Only the keys of JSON on stdout count, since messages may hold the time or a path.
    JSON.stringify([ending, exitCode, stderr.trim() === '', stdout.trim() === '', stdout.match(/"\w+"(?=\s*:)/g)]);
  return shape(a) === shape(b);
}
