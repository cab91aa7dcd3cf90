const FOLDERS = /(^|\/)\.(git|claude(?!\/worktrees\/)|vscode|idea|husky|devcontainer|cargo|yarn|mvn)(\/|$)/i;
const FILES = new Set(
  `.gitconfig .gitmodules .bashrc .bash_profile .bash_login .bash_aliases .zshrc .zprofile .zshenv .profile .envrc .npmrc
  .yarnrc .yarnrc.yml .pre-commit-config.yaml .ripgreprc .mcp.json .claude.json`.split(/\s+/),
);

/** Whether the default mode prompts before a write to the path, whatever a rule or hook allows. */
export function isProtected(path: string): boolean {
  return FOLDERS.test(path) || FILES.has(path.slice(path.lastIndexOf('/') + 1).toLowerCase());
}
