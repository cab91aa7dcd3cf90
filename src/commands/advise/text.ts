import { describeCall } from '../../catalogue/describe.ts';
import { groupBy } from '../../core/collections.ts';
import { counted } from '../../core/text/phrase.ts';
import { clip } from '../../core/text/plain.ts';
import { createTerminalWriter, type RenderOptions, type Style } from '../../report/formats/text/terminal-writer.ts';
import { MAX_SHOWN, rankedBans } from './ranking.ts';
import type { Advice, AdvisedInstruction } from './types.ts';

const MAX_QUOTED = 160;

/** `repeated` holds the options that a printed command needs to judge as this one did. */
export function adviceText(
  { files, rules, notJudged }: Advice,
  { all, repeated = '', ...options }: RenderOptions & { all?: boolean; repeated?: string },
): string {
  if (files.length === 0) return 'There is no CLAUDE.md here, so there are no instructions to judge.\n';
  const { paint, wrap } = createTerminalWriter(options);
  const bans = rankedBans(rules);
  const shown = all ? bans : bans.filter(({ advice }) => advice === 'hook').slice(0, MAX_SHOWN);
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
  const others = all ? rules.filter(({ advice }) => advice === 'keep').flatMap(quote) : [];
  const [hidden, limited] = [bans.length - shown.length, bans.filter(({ advice }) => advice === 'depends').length];
  const summary = [
    `${counted(bans.length, 'ban')} on a command, path or branch, among ${counted(rules.length, 'instruction')} in ${files.length > 1 ? counted(files.length, 'file') : files[0]}.`,
    ...(hidden > 0
      ? [`--all shows ${hidden} more${limited ? `, ${limited} with a condition that no rule can see` : ''}.`]
      : []),
    ...groupBy(notJudged, ({ reason }) => reason).map(
      ({ length, 0: { file, line, reason } }) =>
        `${counted(length, 'line')} not judged (${reason}), starting at ${file}:${line}.`,
    ),
    ...nextSteps(shown, repeated),
  ];
  const rest = others.length > 0 ? [paint('Fine as instructions', 'bold'), ...others, ''] : [];
  return `${[...entries, ...rest, ...summary.flatMap((line) => wrap(line, 0))].join('\n')}\n`;
}

function statusOf({ enforcement, condition = '' }: AdvisedInstruction, repeated: string): [string, Style] {
  if (!enforcement)
    return [`A rule cannot see the condition "${clip(condition, 60)}", so this prompts every time.`, 'yellow'];
  const { status, calls, reason } = enforcement;
  const [open] = calls.filter(({ stopped, verdict }) => !stopped && verdict !== 'unverified');
  const gap = `${condition && ' It allows the call with approval, so this prompts.'} Not stopped: ${open && describeCall(open.call)}`;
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
  const guards = new Set(
    shown.flatMap(({ enforcement, condition }) =>
      condition || enforcement?.status === 'enforced' ? [] : (enforcement?.guards ?? []),
    ),
  );
  return [
    labels.some((label) => label !== 'scenario') &&
      'Add each rule to its list, `deny` or `ask`, under `permissions` in .claude/settings.json.',
    labels.includes('scenario') &&
      'A scenario needs a hook. Add it to `scenarios` in .github/hookproof.yml, and the audit fails until one stops it.',
    guards.size > 0 &&
      `To stop other spellings too, require \`${[...guards].join('`, `')}\` in the policy and run \`hookproof init${repeated}\`.`,
  ].filter((step) => step !== false);
}
