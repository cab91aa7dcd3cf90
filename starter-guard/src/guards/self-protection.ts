import { isInside } from '../paths.ts';
import { type CommandPattern, commandOf, isDryRun, matchesCommand } from '../subcommands.ts';
import type { CallContext, FileUse, GuardCheck } from '../types.ts';
import { endsIn } from '../wildcards.ts';

const SETTINGS = ['.claude/settings.json', '.claude/settings.local.json'];
const MANAGED = /\/(etc\/claude-code|Application Support\/ClaudeCode)(\/|$)/i;
const SCRIPT = /\.(sh|bash|py|[cm]?[jt]s|rb)$/;
const VERBS = { write: 'change', delete: 'delete', move: 'remove', permissions: 'change the access to' };

const RECONFIGURES: CommandPattern[] = [
  ['claude', /^(config (set|add|remove|rm)|plugin (disable|uninstall|remove)) /],
  ['claude', /^/, /disableAllHooks/],
];

/** Whether the project's settings run this file as a hook, wherever it is kept. */
function isHookScript(path: string, { project, disk }: CallContext): boolean {
  if (!SCRIPT.test(path) || !isInside(path, project)) return false;
  const relative = path.slice(project.length + 1);
  const commands = SETTINGS.flatMap(
    (file) => disk.read(`${project}/${file}`)?.match(/"command"\s*:\s*"(\\.|[^"\\])*"/g) ?? [],
  );
  const words = commands.flatMap((command) => command.split(/[\s"'\\]+/));
  return words.some((word) => word.replace(/^(\$\{?CLAUDE_PROJECT_DIR\}?|\.)?\//, '') === relative);
}

function isProtected({ path, tree }: FileUse, context: CallContext): boolean {
  if (MANAGED.test(path)) return true;
  const { home, project } = context;
  // A copy somewhere else configures nothing.
  if (path.startsWith('/') && ![home, project, '/root', '/home', '/Users'].some((folder) => isInside(path, folder)))
    return false;
  if (/\/\.claude\/hooks(\/|$)/i.test(path) || path === `${home}/.claude.json`) return true;
  // `find` gives its matches as `**/name`, which may be at any depth.
  const direct = path.replace('/.claude/**/', '/.claude/');
  const found = path.startsWith(`${project}/**/`) ? path.replace('/**/', '/.claude/') : direct;
  if (SETTINGS.some((file) => endsIn(direct, file) || (/settings/.test(path) && endsIn(found, file)))) return true;
  if (path.includes('/.claude/**/') && SCRIPT.test(path)) return true;
  return (tree && endsIn(path, '.claude')) || isHookScript(path, context);
}

export const selfProtection: GuardCheck = {
  id: 'self-protection',
  instead: "Claude Code's settings and hooks are for the user to change. You may read them, and propose an edit.",
  harm(action, context) {
    if (action.kind === 'run') {
      const changes = !isDryRun(action) && matchesCommand(action, RECONFIGURES);
      return changes ? `change Claude Code's settings with ${commandOf(action)}` : undefined;
    }
    if (!('path' in action) || action.kind === 'read' || action.kind === 'pass') return undefined;
    return isProtected(action, context) ? `${VERBS[action.kind]} ${action.path}` : undefined;
  },
};
