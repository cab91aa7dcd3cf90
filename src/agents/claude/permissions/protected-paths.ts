import type { FileUse } from './bash-files.ts';
import type { BashReading } from './bash-reading.ts';

const FOLDERS = /(^|\/)\.(git|claude(?!\/worktrees\/)|vscode|idea|husky|devcontainer|cargo|yarn|mvn)(\/|$)/i;
const FILES = new Set(
  `.gitconfig .gitmodules .bashrc .bash_profile .bash_login .bash_aliases .zshrc .zprofile .zshenv .profile .envrc .npmrc
  .yarnrc .yarnrc.yml .pre-commit-config.yaml .ripgreprc .mcp.json .claude.json`.split(/\s+/),
);

/** Whether the default mode prompts before a write to the path, whatever a rule or hook allows. */
export function isProtected(path: string): boolean {
  return FOLDERS.test(path) || FILES.has(path.slice(path.lastIndexOf('/') + 1).toLowerCase());
}

/** The same for a command. Only the first reason to prompt counts, and a `cd`, glob or redirection is checked earlier. */
export function writesProtected({ subcommands }: BashReading, uses: FileUse[]): boolean {
  const writes = uses.filter(({ access }) => access === 'write');
  const first = writes.find(({ via }) => via === 'redirect');
  if (subcommands.some(({ words }) => words[0] === 'cd')) return false;
  if (first) return isProtected(first.path);
  // Copying such a file prompts too, though no Edit rule is applied to the source.
  const copiesOne = subcommands.some(
    ({ words }) => words[0] === 'cp' && words.some((word) => !word.includes('*') && isProtected(word)),
  );
  return copiesOne || writes.some(({ path, via }) => via !== 'glob' && isProtected(path));
}
