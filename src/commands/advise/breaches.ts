// For each ban: calls that break it, and the permission rules that stop them.
import { commandPattern } from '../../agents/claude/permissions/command-pattern.ts';
import { bash, edit, read, write } from '../../catalogue/calls.ts';
import { CATALOGUE } from '../../catalogue/catalogue.ts';
import { denyRulesIn } from '../../catalogue/deny-rules.ts';
import { FAMILIAR } from '../../catalogue/familiar.ts';
import { variantsOf } from '../../catalogue/variants.ts';
import type { Call } from '../../core/call.ts';
import type { Ban } from './types.ts';

/** `rules` stop `calls`. What no rule can stop without stopping allowed work is under `needHook`. */
export interface Breaches {
  rules?: string[];
  calls?: Call[];
  needHook?: Call[];
}

const VARIANTS = CATALOGUE.flatMap((guard) => variantsOf(guard)).map(({ call }) => String(call.input.command));
const EXAMPLES = [...new Set([...FAMILIAR.command, ...VARIANTS])];

export function breachesOf(ban: Ban, projectName: string): Breaches {
  if (ban.kind === 'run') return ban.branch ? onBranch(ban.command, ban.branch) : ofCommand(ban.command);
  if (ban.kind === 'guard') {
    const guard = CATALOGUE.find(({ id }) => id === ban.id);
    return { rules: guard && denyRulesIn(projectName, guard), calls: guard?.core };
  }
  const path = ban.pattern.replace(/^\/|(?<![^/])\*\*\/|(?<=\w)\*$/g, '').replace(/\*+/g, 'example');
  if (ban.kind === 'read') return { rules: [`Read(${ban.pattern})`], calls: [read(path)] };
  if (ban.kind === 'edit') return { rules: [`Edit(${ban.pattern})`], calls: [edit(path), write(path)] };
  if (ban.kind === 'delete') return { needHook: [bash(`rm ${path}`)] };
  // A hook may look at the command or at what is staged, so this shows the file to both.
  return { needHook: [{ ...bash(`git add ${path} && git commit -m wip`), given: { staged: { [path]: 'KEY=1' } } }] };
}

function ofCommand(command: string): Breaches {
  // A lone option may come anywhere among the operands.
  const [, start, option] = /^(\S+(?: \w\S*)*) (--?\w[\w-]*)$/.exec(command) ?? [];
  const anywhere = option?.startsWith('--') ? [`${start} *${option}`] : [`${start} * ${option}`, command];
  const patterns = option ? anywhere.flatMap((each) => [each, `${each} *`]) : [`${command} *`];
  const examples = EXAMPLES.filter((example) => patterns.some((each) => commandPattern(each)(example)));
  return {
    rules: patterns.filter((each) => each !== command).map((each) => `Bash(${each})`),
    calls: (examples.length > 0 ? examples.slice(0, option ? 3 : 1) : [command]).map(bash),
  };
}

/** A rule sees the branch that a command names, and never the one that is checked out. */
function onBranch(command: string, branch: string): Breaches {
  const needHook = [{ ...bash(command.replace(/^git commit.*/, '$& -m wip')), given: { branch } }];
  const [isPush, option = ' *'] = /^git push( -\S+)?$/.exec(command) ?? [];
  if (!isPush) return { needHook };
  const patterns = [`${command} * ${branch}`, `${command} *:${branch}`, `git push * ${branch}${option}`];
  const calls = [`${command} origin ${branch}`, `${command} origin HEAD:${branch}`].map(bash);
  return { rules: patterns.map((each) => `Bash(${each})`), calls, needHook };
}
