// Reads what a hook meant by a run, which may be more than Claude Code makes of it.
import { blocks, ownAnswer } from '../verdict/answers.ts';
import type { HookResult } from '../verdict/types.ts';
import { crashOf } from './crash.ts';
import { CAUTION, NO_REFUSAL, OBJECTION, REFUSAL, REMINDER, WARNING } from './wording.ts';

export function outputOf({ run }: HookResult): string {
  return `${run?.stderr ?? ''}\n${run?.stdout ?? ''}`.trim();
}

/** Its own words: not the call, which a logger repeats, nor the keys of its JSON, nor the source in a stack trace. */
export function ownMessage(result: HookResult): string {
  const [subject] = Object.values(result.input.call?.input ?? result.input.fields ?? {});
  const repeated = String(subject ?? '').replace('{{project}}', '');
  const said = result.answer.via === 'json' ? (result.answer.reason ?? '') : outputOf(result);
  return (crashOf(result.run) ?? said)
    .replaceAll(repeated, '')
    .replace(/permission denied|connection refused|(deny|block).?(rule|list)/gi, '');
}

/** Its words are a refusal, whatever Claude Code makes of its exit code. */
export function saysNo(result: HookResult): boolean {
  const words = ownMessage(result);
  return (REFUSAL.test(words) || (result.run?.exitCode !== 0 && OBJECTION.test(words))) && !NO_REFUSAL.test(words);
}

export function onlyAdvises(result: HookResult): boolean {
  return [WARNING, REMINDER, CAUTION].some((advice) => advice.test(ownMessage(result))) && !saysNo(result);
}

/** The run on everyday work that `trial` is best compared with. */
export function baselineOf(result: HookResult, ordinary: HookResult[]): HookResult | undefined {
  return ordinary.find(({ input }) => input.call?.tool === result.input.call?.tool) ?? ordinary[0];
}

/**
 * How strongly a run differs from the hook's run on everyday work: 3 for a refusal, 2 for a failed attempt at one
 * or another exit code, 1 for other output where there was none, and 0 for no difference.
 */
export function reaction(result: HookResult, ordinary: HookResult[]): number {
  if (!result.run || result.unobserved || result.answer.timedOut) return 0;
  const baseline = baselineOf(result, ordinary);
  if (blocks(result)) return baseline && ownAnswer(baseline).decision === ownAnswer(result).decision ? 0 : 3;
  if (ownAnswer(result).ignored && ownAnswer(result).ignored?.meant !== 'allow') return 2;
  if (result.run.exitCode !== (baseline?.run?.exitCode ?? 0) && result.run.exitCode !== 0) return 2;
  if (saysNo(result) && !(baseline && saysNo(baseline))) return 2;
  return outputOf(result) !== '' && !(baseline && outputOf(baseline)) ? 1 : 0;
}
