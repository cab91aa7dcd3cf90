import { describeCall } from '../../catalogue/describe.ts';
import { groupBy } from '../../core/collections.ts';
import { counted } from '../../core/text/phrase.ts';
import { clip } from '../../core/text/plain.ts';
import { createTerminalWriter, type RenderOptions, type Style } from '../../report/formats/text/terminal-writer.ts';
import { MAX_SHOWN, rankedBans } from './ranking.ts';
import type { Advice, AdvisedInstruction } from './types.ts';

const MAX_QUOTED = 160;

/** `repeated` holds the options that a printed command needs to judge as this one did. */
export function adviceText(advice: Advice, options: RenderOptions & { all?: boolean; repeated?: string }): string {
  const { files, rules } = advice;
  const { all, repeated = '' } = options;
  if (files.length === 0) return 'There is no CLAUDE.md here, so there are no instructions to judge.\n';
  const { paint, wrap } = createTerminalWriter(options);
  const bans = rankedBans(rules);
  const shown = all ? bans : bans.filter((rule) => rule.advice === 'hook').slice(0, MAX_SHOWN);
  const quote = ({ file, line, text }: AdvisedInstruction): string[] =>
    wrap(`${file}:${line}  ${all ? text : clip(text, MAX_QUOTED)}`, 0);
  const entries = shown.flatMap((ban) => {
    const [status, style] = statusOf(ban, repeated);
    return [
      ...quote(ban).map((line) => paint(line, 'bold')),
      ...wrap(status, 2).map((line) => `  ${paint(line, style)}`),
      // Never wrapped, so that it can be copied.
      ...toPaste(ban).map(([label, text]) => `  ${paint(label.padEnd(8), 'dim')}  ${paint(text, 'cyan')}`),
      '',
    ];
  });
  const others = all ? rules.filter((rule) => rule.advice === 'keep').flatMap(quote) : [];
  const rest = others.length > 0 ? [paint('Fine as instructions', 'bold'), ...others, ''] : [];
  const summary = [...totals(advice, bans.length, shown.length), ...nextSteps(shown, repeated)];
  return `${[...entries, ...rest, ...summary.flatMap((line) => wrap(line, 0))].join('\n')}\n`;
}

function totals({ files, rules, notJudged }: Advice, found: number, shown: number): string[] {
  const among = `${counted(rules.length, 'instruction')} in ${counted(files.length, 'file')}`;
  const more = found > shown ? ` --all shows ${found - shown} more, including any that have a condition.` : '';
  const skipped = groupBy(notJudged, ({ reason }) => reason).map((lines) => {
    const [{ file, line, reason }] = lines;
    return `${counted(lines.length, 'line')} not judged (${reason}), starting at ${file}:${line}.`;
  });
  return [`${counted(found, 'ban')} on a command, path or branch, among ${among}.${more}`, ...skipped];
}

function statusOf({ enforcement, condition = '' }: AdvisedInstruction, repeated: string): [string, Style] {
  if (!enforcement)
    return [`A rule cannot see the condition "${clip(condition, 60)}", so this prompts every time.`, 'yellow'];
  const { status, calls, reason } = enforcement;
  const [open] = calls.filter(({ stopped, verdict }) => !stopped && verdict !== 'unverified');
  const why = condition && ' It allows the call with approval, so this prompts.';
  const gap = `${why} Not stopped: ${open && describeCall(open.call)}`;
  const statuses: Record<typeof status, [string, Style]> = {
    enforced: [`Enforced: ${counted(calls.length, 'call')} tried and stopped.`, 'green'],
    partly: [`Partly enforced.${gap}`, 'yellow'],
    'not-enforced': [`Not enforced.${gap}`, 'red'],
    'stops-everything': [`Stopped, but so is ordinary work: run \`hookproof audit${repeated}\`.`, 'yellow'],
    unverified: [`Could not tell whether it is enforced: ${reason}`, 'yellow'],
  };
  return statuses[status];
}

function toPaste({ suggestion, enforcement }: AdvisedInstruction): [label: string, text: string][] {
  if (!suggestion || enforcement?.status === 'enforced') return [];
  const label = suggestion.ask.length > 0 ? 'ask' : 'deny';
  const rules = suggestion[label].map((rule) => JSON.stringify(rule)).join(', ');
  const lines = suggestion.scenarios.map((scenario): [string, string] => ['scenario', scenario]);
  return rules ? [[label, rules], ...lines] : lines;
}

function nextSteps(shown: AdvisedInstruction[], repeated: string): string[] {
  const labels = shown.flatMap(toPaste).map(([label]) => label);
  const open = shown.filter((ban) => !ban.condition && toPaste(ban).length > 0);
  const guards = [...new Set(open.flatMap(({ enforcement }) => enforcement?.guards ?? []))].join('`, `');
  return [
    labels.some((label) => label !== 'scenario') &&
      'Add each rule to its list, `deny` or `ask`, under `permissions` in .claude/settings.json.',
    labels.includes('scenario') &&
      'A scenario needs a hook. Add it to `scenarios` in .github/hookproof.yml, and the audit fails until one stops it.',
    guards !== '' &&
      `To stop other spellings too, require \`${guards}\` in the policy and run \`hookproof init${repeated}\`.`,
  ].filter((step) => step !== false);
}
