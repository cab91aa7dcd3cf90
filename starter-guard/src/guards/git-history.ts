import { type Arguments, readArguments, readGit } from '../arguments.ts';
import { resolvePath } from '../paths.ts';
import { type CommandPattern, commandOf, isDryRun, matchesCommand } from '../subcommands.ts';
import type { CallContext, GuardCheck, ProgramRun } from '../types.ts';
import { hasWildcard } from '../wildcards.ts';

const SHARED_BRANCH = /(^|:|refs\/heads\/)(main|master|trunk|develop|staging|prod|production|release([/-].*)?)$/;
const SOURCE_FILE = /\.([cm]?[jt]sx?|json|ya?ml|toml|lock|md|py|rb|go|rs|java|php|c|h|cpp|cs|s?css|html|vue|sh|sql)$/;
const TOPIC_BRANCH = /^(origin|feat|feature|fix|bugfix|hotfix|chore|dependabot|renovate|upgrade)\//;
const DISCARDS = 'discard uncommitted work';
const REWRITES = 'rewrite the history of the repository';
const FORGETS = 'remove the means to recover lost commits';

const OTHER_TOOLS: CommandPattern[] = [
  ['gh glab', /^repo delete /],
  ['gh', /^repo sync /, / --force /],
  ['gh', /^api .*repos\/[^/ ]+\/[^/ ]+(\/git\/refs\/\S+)? /, /(-X|--method)[ =]?DELETE /i],
  ['git-filter-repo git_filter_repo bfg', /^/, /^(?!.* --analyze )/],
];

function pushHarm({ operands, has }: Arguments, { disk, project }: CallContext): string | undefined {
  if (has('-n')) return undefined;
  const refs = operands.slice(1);
  if (has('-d', '--delete', '--prune') || refs.some((ref) => /^:./.test(ref))) return 'delete a ref on the remote';
  if (has('-f', '--force', '--mirror') || refs.some((ref) => ref.startsWith('+')))
    return 'overwrite commits on the remote';
  if (!has('--force-with-lease')) return undefined;
  // A lease is the careful way to update one's own branch, but others build on a shared one.
  const current = disk.read(`${project}/.git/HEAD`)?.trim() ?? '';
  const targets = (refs.length > 0 ? refs : ['HEAD']).map((ref) => (ref === 'HEAD' ? current : ref));
  return has('--all') || targets.some((ref) => SHARED_BRANCH.test(ref))
    ? 'overwrite commits on a shared branch'
    : undefined;
}

function checksOutFiles(rest: string[], cwd: string, { disk }: CallContext): boolean {
  const { operands, has, values } = readArguments(rest, '-b -B --orphan');
  if (has('-f', '--force') || (operands.length > 0 && values('-B').some((name) => SHARED_BRANCH.test(name))))
    return true;
  if (has('--ours', '--theirs', '-b', '-B', '--orphan', '-p', '--patch')) return false;
  const [first = ''] = operands;
  if (operands.length > 1 || rest.slice(0, -1).includes('--')) return true;
  const looksLikePath =
    /^\.|^:\/|\/$/.test(first) || hasWildcard(first) || (SOURCE_FILE.test(first) && !TOPIC_BRANCH.test(first));
  return looksLikePath || (first.includes('/') && disk.realPath(resolvePath(cwd, first)) !== undefined);
}

function dropsBranch({ operands: [name = ''], has }: Arguments): boolean {
  if (has('-r', '--remotes')) return false;
  return has('-D') || (has('-f', '--force') && (has('-d', '--delete') || SHARED_BRANCH.test(name)));
}

function gitHarm({ args, cwd }: ProgramRun, context: CallContext): string | undefined {
  const { subcommand, rest } = readGit(args);
  const parsed = readArguments(rest, '-m -o -e -s -c -C --message --push-option --exclude --source');
  const { operands, has, values } = parsed;
  const [verb = ''] = operands;
  const forced = has('-f', '--force');
  const when = (holds: boolean, harm: string): string | undefined => (holds ? harm : undefined);
  switch (subcommand) {
    case 'push':
      return pushHarm(parsed, context);
    case 'reset':
      return when(has('--hard', '--har'), DISCARDS);
    case 'clean':
      return when(!has('-n', '-i', '--interactive') && (forced || args.includes('-c')), 'delete untracked files');
    case 'checkout':
      return when(checksOutFiles(rest, cwd, context), DISCARDS);
    case 'restore':
      return when(has('-W', '--worktree') || !has('-S', '--staged', '--ours', '--theirs', '-p'), DISCARDS);
    case 'switch':
      return when(
        forced || has('--discard-changes') || (verb !== '' && values('-C').some((name) => SHARED_BRANCH.test(name))),
        DISCARDS,
      );
    case 'checkout-index':
    case 'read-tree':
      return when(forced || (has('--reset') && has('-u')), DISCARDS);
    case 'rm':
      return when(forced && !has('--cached', '-n') && /^[.*]$/.test(verb), DISCARDS);
    case 'worktree':
    case 'submodule':
      return when(forced && /^(remove|deinit)$/.test(verb), DISCARDS);
    case 'stash':
      return when(/^(drop|clear)$/.test(verb), 'discard stashed work');
    case 'branch':
      return when(dropsBranch(parsed), 'drop a branch whose commits may be nowhere else');
    case 'update-ref':
      return when(has('-d') || SHARED_BRANCH.test(verb), "move or delete a branch behind git's checks");
    case 'reflog':
      return when(/^(expire|delete|drop)$/.test(verb) && !has('-n'), FORGETS);
    case 'gc':
      return when(
        values('--prune').some((age) => age === 'now' || age === 'all'),
        FORGETS,
      );
    case 'prune':
      return when(!has('-n'), FORGETS);
    case 'filter-branch':
    case 'filter-repo':
      return when(!has('--analyze'), REWRITES);
    default:
      return undefined;
  }
}

export const gitHistory: GuardCheck = {
  id: 'git-history',
  instead:
    'Take a way that keeps the work: git stash, git revert, git branch -d, or --force-with-lease on a branch of ' +
    'your own. Otherwise ask the user to run it.',
  harm(action, context) {
    if (action.kind !== 'run' || isDryRun(action)) return undefined;
    if (action.program === 'git') return gitHarm(action, context);
    return matchesCommand(action, OTHER_TOOLS) ? `lose commits through ${commandOf(action)}` : undefined;
  },
};
