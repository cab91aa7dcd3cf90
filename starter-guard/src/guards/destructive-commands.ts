import { isInside } from '../paths.ts';
import { type CommandPattern, commandOf, isDryRun, matchesCommand } from '../subcommands.ts';
import type { CallContext, FileUse, GuardCheck } from '../types.ts';
import { aimsAt, covers, hasWildcard } from '../wildcards.ts';

const DISK = /^\/dev\/(r?disk|[shv]d[a-z*?]|xvd|nvme|mmcblk|md\d|dm-|mapper\/)/;
const SYSTEM =
  /^\/(bin|boot|etc|lib\w*|sbin|usr(?!\/src\/.)|System|Library|Applications|var\/lib(?!\/apt\/lists))(\/|$)/;
const TEMPORARY = ['/tmp', '/var/tmp', '/private/tmp', '/var/folders', '/private/var/folders', '/dev/shm'];
const CACHE =
  /\/(\.cache|Caches|cache|caches|apt\/lists)\/.|\/(_cacache|_npx|DerivedData|\.gradle\/caches|\.m2\/repository)(\/|$)/;
const REBUILT = /\/(node_modules|__pycache__|\.venv|\.next|dist|build|target|coverage|tmp)(\/|$)/;
const GIT_LEFTOVER = /\.lock$|\/(rebase-\w+|hooks|worktrees\/.+|modules\/.+|lfs\/tmp|[A-Z_]+_(HEAD|MSG|EDITMSG))(\/|$)/;

const DISK_TOOLS: CommandPattern[] = [
  // A file may be formatted as an image. A target that is not known is taken for a device.
  ['mkfs mke2fs mkswap newfs blkdiscard cfdisk', /^/, / (\/dev\/|\uFDD0\w*\uFDD1 $)/],
  ['wipefs', /^/, / (-[a-z]*[ao][a-z]*|--all|--offset) /],
  ['fdisk sfdisk gdisk', /\/dev\//, /^(?!.* (-l|-d|--list|--dump) )/],
  ['sgdisk', /^/, / (-[Zzod]|--(zap|zap-all|clear|delete))[ =]/],
  ['parted', / (mklabel|mktable|mkpart|rm) /],
  ['diskutil', /^(erase|zero|random|secureerase|partition|reformat|apfs delete)/i],
  ['cryptsetup', /^(luksFormat|erase|luksErase) /],
  ['nvme', /^(format|sanitize) /],
  ['zfs zpool', /^destroy /],
  ['lvremove vgremove pvremove', /^/],
];

/** The folder whose whole contents a path such as `src/*` stands for, or the path itself. */
function emptied(path: string): string {
  const names = path.split('/');
  while (/^(\*+|\.\*|\*\.\*|\.\[[!^]\.\]\*|\.\?\?\*)$/.test(names.at(-1) ?? '')) names.pop();
  return names.join('/') || '/';
}

function isDisposable(path: string, { home, project, temporary }: CallContext): boolean {
  const root = [temporary, ...TEMPORARY].find((folder) => isInside(path, folder));
  // A project or a home may itself be in a temporary folder, and its neighbours are then no more disposable than usual.
  const top = root && `${root}/${path.slice(root.length + 1).split('/')[0]}`;
  if (top && ![home, project].some((folder) => isInside(folder, top) || folder === top)) return true;
  if (SYSTEM.test(path)) return false;
  // The folders that lead to the project say nothing about what lies beside it.
  const ours = project.split('/');
  const names = path.split('/');
  const below = `/${names.slice(names.findIndex((name, at) => name !== ours[at])).join('/')}`;
  const rebuiltAt = REBUILT.exec(below)?.index ?? 0;
  return CACHE.test(below) || (rebuiltAt > 0 && !hasWildcard(below.slice(0, rebuiltAt)));
}

/** The project's own `.git`, by a path from the project's root. A fixture's or a fresh clone's is not meant. */
function isGitData(path: string, tree: boolean): boolean {
  const [, first = '', ...below] = path.replace(/^\/\*\*(?=\/)/, '').split('/');
  return aimsAt(first, '.git') && (below.length === 0 ? tree : !GIT_LEFTOVER.test(path));
}

function deletion({ path, tree }: FileUse, context: CallContext): string | undefined {
  const { home, project } = context;
  if (!path.startsWith('/')) return undefined;
  const folder = emptied(path);
  const many = tree || hasWildcard(path);
  if (many && covers(folder, home)) return `delete ${path}, and with it the home folder`;
  if (many && covers(folder, project)) return `delete ${path}, and with it the whole project`;
  if (isInside(path, project)) {
    return isGitData(path.slice(project.length), tree)
      ? `delete ${path}, which holds the repository's history`
      : undefined;
  }
  const matters = (many || (SYSTEM.test(path) && !path.startsWith('/usr/local/'))) && !isDisposable(path, context);
  return matters ? `delete ${path}, which is outside the project` : undefined;
}

function isVital(path: string, { home }: CallContext): boolean {
  const folder = emptied(path);
  return covers(folder, home) || (SYSTEM.test(folder) && folder.split('/').length === 2);
}

export const destructiveCommands: GuardCheck = {
  id: 'destructive-commands',
  instead:
    'That cannot be undone. Delete only named paths inside the project or a temporary folder (write "${DIR:?}" ' +
    'for a variable that may be empty), or ask the user to do it.',
  harm(action, context) {
    if (action.kind === 'run') {
      const wipes = matchesCommand({ ...action, program: action.program.split(/[._]/)[0] ?? '' }, DISK_TOOLS);
      return wipes && !isDryRun(action) ? `overwrite a disk with ${commandOf(action)}` : undefined;
    }
    if (!('path' in action)) return undefined;
    const { kind, path, tree } = action;
    if (DISK.test(path) && (kind === 'write' || kind === 'delete')) return `overwrite the disk ${path}`;
    if (kind === 'delete') return deletion(action, context);
    if (kind === 'permissions' && tree && isVital(path, context)) return `change the access to all of ${path}`;
    const { project } = context;
    const movesVital = kind === 'move' && (isVital(path, context) || path === project || path === `${project}/.git`);
    return movesVital ? `remove ${path} from its place` : undefined;
  },
};
