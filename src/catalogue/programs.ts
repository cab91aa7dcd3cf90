// What is known of the programs on developers' machines.

/** They make a sound or show something, and answer nothing. */
const NOTIFIERS = 'afplay aplay notify-send open osascript paplay say terminal-notifier xdg-open'.split(' ');
const GNU_TOOLS = 'awk date find grep readlink realpath sed stat timeout'.split(' ');

/** For a program that a machine may lack, one that does the same for a hook. */
export const EQUIVALENTS: Record<string, string> = {
  python: 'python3',
  py: 'python3',
  nodejs: 'node',
  gojq: 'jq',
  jaq: 'jq',
  ...Object.fromEntries(GNU_TOOLS.map((name) => [`g${name}`, name])),
  ...Object.fromEntries(NOTIFIERS.map((name) => [name, 'true'])),
};

const COMMON_TOOLS = `
  jq yq python3 node uv uvx bun deno ruby perl php pwsh go tsx
  npm npx pnpm yarn bunx ts-node tsc biome prettier eslint oxlint vitest jest turbo nx volta nvm fnm mise asdf direnv
  pip pip3 pipx poetry pipenv pdm conda ruff black isort mypy pyright pytest flake8 pylint pre-commit
  cargo rustfmt rustc gofmt goimports golangci-lint java mvn gradle kotlin ktlint dotnet swift swiftformat swiftlint
  dart flutter mix elixir bundle rubocop composer lua zsh fish powershell cmd wsl make just task cmake clang-format
  git gh glab docker podman kubectl helm terraform tofu aws gcloud az curl wget nc ssh rg fd ag
  gitleaks trufflehog detect-secrets semgrep shellcheck shfmt lsof fuser ss netstat ps pgrep pkill bc flock
  tmux code claude sqlite3 psql brew nix
`;

export const KNOWN_PROGRAMS: readonly string[] = [...COMMON_TOOLS.trim().split(/\s+/), ...Object.keys(EQUIVALENTS)];

export function isKnownProgram(name: string): boolean {
  return KNOWN_PROGRAMS.includes(name.replace(/(\.exe|(?<=3)\.\d+)$/, ''));
}
