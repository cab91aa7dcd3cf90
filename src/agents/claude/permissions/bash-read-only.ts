import { isPlainSed, operandsOf, READERS } from './bash-files.ts';

const PROGRAMS = new Set([
  ...READERS,
  ...`pwd whoami date echo printf true false sleep grep egrep fgrep rg find tr jq du df tree which type ps id uname hostname
  basename dirname realpath readlink test seq nproc uptime free groups expr pgrep lsof man history`.split(/\s+/),
]);
const GIT_ACTIONS =
  'status diff log show blame grep shortlog describe rev-parse rev-list ls-files merge-base cat-file'.split(' ');
const WHOLE_COMMANDS = new RegExp(
  `^(${[
    'node (-v|--version)',
    'python3? --version',
    'docker (ps|images|logs|inspect)( .*)?',
    'git (branch|tag|remote|reflog)( (-[avrl]+|--(all|list|show-current|merged)))*',
    'git (stash (list|show)|worktree list|config --get|reflog show)( .*)?',
  ].join('|')})$`,
);

/** Whether Claude Code runs a command with no prompt, if its files are in the project. */
export function isReadOnly(words: string[]): boolean {
  const [program = '', ...args] = words;
  if (program === 'xargs') return /^(echo|printf|wc|grep|head|tail)$/.test(operandsOf(args, ['-n', '-I'])[0] ?? '');
  if (program === 'sed') return isPlainSed(args);
  if (program === 'uniq') return operandsOf(args).length === 0;
  if (program === 'sort' && args.includes('-o')) return false;
  if (program === 'git' && GIT_ACTIONS.includes(args[0] ?? '')) return true;
  return PROGRAMS.has(program) ? !runsOtherCode(words) : WHOLE_COMMANDS.test(words.join(' '));
}

/** Commands that no allow pattern covers, because what they do is in their arguments. */
export function runsOtherCode([program = '', ...args]: string[]): boolean {
  if (program === 'find') return args.some((word) => /^-(delete|exec|execdir|ok|okdir|fprint\w*|fls)$/.test(word));
  if (program === 'awk') return args.some((word) => /system\s*\(/.test(word));
  return /^(eval|source|\.|exec|trap|watch|setsid|ionice|flock|coproc)$/.test(program);
}
