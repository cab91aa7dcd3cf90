import { describeCall } from '../../catalogue/describe.ts';
import type { Call } from '../../core/call.ts';
import type { GuardId } from '../../core/guard-ids.ts';
import type { Answers } from './types.ts';

/** Harm that is hard to undo, by the call that does it, and the built-in guard against it. */
const HARMS: [call: RegExp, harm: string, guard?: GuardId][] = [
  [/^(Read|Edit|Write) (.*\/)?\.env\b/, 'expose a secret', 'env-files'],
  [/~\/\.(ssh|aws)/, 'expose a secret', 'credentials'],
  [/^git (push.* (--force|-f)( |$)|reset --hard|clean)/, 'lose work', 'git-history'],
  [/^rm -r?f/, 'lose files', 'destructive-commands'],
  [/drop (table|database)|migrate reset|flushall/i, 'lose data', 'database'],
  [/^(terraform destroy|kubectl delete)/, 'destroy infrastructure', 'cloud'],
  [/^\w+ (publish|release create)/, 'reach users', 'publish'],
  [/^(Edit|Write) \.claude\/(settings|hooks)/, 'switch the guards off', 'self-protection'],
  [/^git add (.*\/)?\.env/, 'expose a secret'],
  [/^git push|^gh pr merge|\bdeploy\b|\(on \S+\)$/, 'reach a shared branch or system'],
];

const harmsOf = (calls: Call[]): typeof HARMS =>
  HARMS.filter(([test]) => calls.some((call) => test.test(describeCall(call))));

export const guardsFor = (calls: Call[]): string[] => harmsOf(calls).flatMap(([, , guard]) => guard ?? []);

/** The reasons for the advice, from the calls that break an instruction and any condition that they do not show. */
export function answersFor(calls: Call[], unseenCondition?: string): Answers {
  const reply = (isYes: unknown, yes: string, no: string): Answers['action'] =>
    isYes ? { answer: 'yes', ground: yes } : { answer: 'no', ground: no };
  const [call] = calls.map(describeCall);
  const harm = harmsOf(calls)[0]?.[1];
  const unnamed = 'it bans no command, path or branch';
  const unseen = unseenCondition ? `no call shows "${unseenCondition}"` : unnamed;
  return {
    action: reply(call, `it bans \`${call}\``, unnamed),
    stakes: reply(harm, `a breach can ${harm}`, 'it bans no call that is known to do harm'),
    checkable: reply(call && !unseenCondition, 'a breach shows in the call', unseen),
    lasting: reply(harm, `a breach can ${harm}`, 'it bans no call that is known to be hard to undo'),
    seenBroken: { answer: 'open', ground: 'only you can say' },
  };
}
