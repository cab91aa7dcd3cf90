// Tells a hook's own failure from one that the sandbox caused, and that a developer's machine would not.

import type { Answer } from '../agents/claude/types.ts';
import { isScriptName } from '../hook-source/languages.ts';
import type { HookSource } from '../hook-source/read.ts';
import type { Run } from '../io/sandbox/types.ts';
import { isStop } from '../verdict/answers.ts';

/** What a guard's logic may be written in, so that without it the guard's answer means nothing. */
const RUNTIMES = 'jq yq python python3 node uv uvx bun deno ruby perl php pwsh go tsx'.split(' ');

const COMMON_TOOLS = `
  npm npx pnpm yarn bunx ts-node tsc biome prettier eslint oxlint vitest jest turbo nx volta nvm fnm mise asdf direnv
  py pip pip3 pipx poetry pipenv pdm conda ruff black isort mypy pyright pytest flake8 pylint pre-commit
  cargo rustfmt rustc gofmt goimports golangci-lint java mvn gradle kotlin ktlint dotnet swift swiftformat swiftlint
  dart flutter mix elixir bundle rubocop composer lua zsh fish powershell cmd wsl make just task cmake clang-format
  git gh glab docker podman kubectl helm terraform tofu aws gcloud az curl wget nc ssh rg fd ag gawk gsed ggrep jaq gojq
  gitleaks trufflehog detect-secrets semgrep shellcheck shfmt lsof fuser ss netstat ps pgrep pkill bc flock gtimeout
  osascript afplay say open terminal-notifier notify-send paplay aplay xdg-open tmux code claude sqlite3 psql brew nix
`;
const KNOWN_PROGRAMS = new Set([...RUNTIMES, ...COMMON_TOOLS.trim().split(/\s+/)]);

export function isKnownProgram(name: string): boolean {
  return KNOWN_PROGRAMS.has(name.replace(/(\.exe|3\.\d+)$/, ''));
}

/** A shell's exit codes for a program that it cannot start. */
export const NOT_EXECUTABLE_EXIT = 126;
export const NOT_FOUND_EXIT = 127;

const NOT_FOUND = [
  /([^\s:]+): (?:command )?not found/,
  /env: [‘']?([^\s’':]+)[’']?: No such file/,
  /spawn(?:Sync)? (\S+) ENOENT/,
  /FileNotFoundError: .*: '([\w.-]+)'/,
];
const NO_NETWORK =
  /ENOTFOUND|EAI_AGAIN|ENETUNREACH|ECONNREFUSED|ENOTCACHED|Could not resolve host|Couldn't connect|Failed to connect|Network is unreachable|Connection refused|failure in name resolution|Name or service not known|fetch failed|[Nn]etwork (connectivity is|was) disabled|offline mode|[Nn]o interpreter found|canceled due to missing packages/;
const NO_PACKAGE =
  /No module named '?([\w.]+)|Cannot find (?:module|package) '([^./'][^']*)'|cannot load such file -- (\w+)|Can't locate ([\w/]+)\.pm/;
/** Names that people give to their own modules, and not to packages. */
const OWN_MODULE = /^(_?(lib|utils?|common|helpers?|shared|patterns?|rules|hooks?|guards?)(\.|$)|(hook|guard)s?_)/;
const NO_USER_FILE = /^(?=.*\/home\/dev\/\.claude\/).*(Directory nonexistent|No such file|ENOENT)/m;
const INSTALLED_PATH = /^(~|\/(?!home\/|Users\/)|\$)|(^|\/)(node_modules|\.?venv|vendor\/bin)\//;
const USES_REPLY = /(\$\(|`|^\s*(if\s+!?\s*)?|\|\s*)(curl|wget)\s(?![^\n]*(>\s*\/dev\/null|-o \/dev\/null|&\s*$))/m;

export interface Availability {
  /** Of the well-known programs that the hook calls, those that the sandbox does not have. */
  absent: string[];
  /** The program taken away on purpose. */
  without?: string;
  /** Whether the repository's own manifests or docs name a program. */
  isDocumented(program: string): boolean;
}

/** The program that a run failed to find on PATH. */
export function missingProgram(run: Run, source: HookSource): string | undefined {
  const named = NOT_FOUND.map((pattern) => pattern.exec(run.stderr)?.[1]).find(Boolean);
  const name =
    named ?? (run.ending === 'not-started' && run.stderr.includes('ENOENT') ? source.programs[0] : undefined);
  return name?.replace(/^\/(usr\/(local\/)?|opt\/homebrew\/)?bin\//, '');
}

/** Why this run says nothing of what the hook does on a developer's machine, if so. */
export function whyUnobserved(
  run: Run,
  answer: Answer,
  source: HookSource,
  available: Availability,
): string | undefined {
  if (run.exceeded) return `it hit the sandbox's limit on ${run.exceeded}`;
  if (run.ending === 'cut-off' && !answer.timedOut) {
    return 'it hangs, and the audit gave up on it before its own timeout';
  }
  if (killsParent(source)) return 'it signals its parent, which on a real machine is Claude Code';
  const need = unmetNeed(run, source, available);
  if (!need) return undefined;
  // A block counts, unless the missing thing may have caused it.
  const hasBlocked = answer.via !== 'on-failure' && isStop(answer);
  return hasBlocked && !need.mayCauseBlock ? undefined : `it needs ${need.what}, which the sandbox does not have`;
}

/** The sandbox's supervisor ignores the signal, so the run itself cannot show it. */
export function killsParent({ text }: HookSource): boolean {
  return /\bkill\b(?!\s+-0|.*,\s*0\)).*(\$\{?(PPID|CLAUDE_PID)|getppid|process\.ppid)/.test(text);
}

interface Need {
  what: string;
  mayCauseBlock: boolean;
}

const essential = (what: string): Need => ({ what, mayCauseBlock: true });

function unmetNeed(run: Run, source: HookSource, available: Availability): Need | undefined {
  const output = `${run.stderr}\n${run.stdout}`;
  const missing = missingProgram(run, source);
  return (
    neededProgram(missing, run, source, available) ??
    neededFile(missing, output, source) ??
    neededPackage(output, available) ??
    neededNetwork(output, source)
  );
}

function neededProgram(
  missing: string | undefined,
  run: Run,
  source: HookSource,
  available: Availability,
): Need | undefined {
  const isProgramName =
    missing && missing !== available.without && /^[\w.+-]+$/.test(missing) && !isScriptName(missing);
  if (isProgramName && (isKnownProgram(missing) || available.isDocumented(missing))) {
    return { what: `\`${missing}\``, mayCauseBlock: RUNTIMES.includes(missing) || source.programs[0] === missing };
  }
  // With stderr thrown away, only the exit code tells of a program that was not found.
  const unnamed = run.exitCode === NOT_FOUND_EXIT && !missing ? available.absent[0] : undefined;
  const absent = neededRuntime(available.absent, source) ?? unnamed;
  return absent ? essential(`\`${absent}\``) : undefined;
}

/** An absent runtime that the hook cannot work without. One that it checks for may have a fallback. */
function neededRuntime(absent: string[], source: HookSource): string | undefined {
  const hasAnother = source.programs.some((name) => RUNTIMES.includes(name) && !absent.includes(name));
  const checksFor = (name: string): boolean => new RegExp(`(command -v|which|type|hash) +${name}\\b`).test(source.text);
  return absent.find((name) => RUNTIMES.includes(name) && !(hasAnother && checksFor(name)));
}

function neededFile(missing: string | undefined, output: string, { script }: HookSource): Need | undefined {
  if (
    script &&
    INSTALLED_PATH.test(script.path) &&
    /not found|No such file|Cannot find module|ENOENT|cannot open/.test(output)
  ) {
    return essential(`\`${script.path}\` from outside the repository`);
  }
  // A name with a `$` in it was never expanded, which is the hook's own mistake.
  const isPath = missing?.includes('/') && !missing.includes('$');
  if (missing && isPath && INSTALLED_PATH.test(missing.replace(/^\/home\/dev\/(my )?project\//, ''))) {
    return essential(`\`${missing}\``);
  }
  return NO_USER_FILE.test(output) ? essential("the developer's own `~/.claude`") : undefined;
}

function neededPackage(output: string, { isDocumented }: Availability): Need | undefined {
  const name = NO_PACKAGE.exec(output)?.slice(1).find(Boolean);
  return name && (!OWN_MODULE.test(name) || isDocumented(name)) ? essential(`the package \`${name}\``) : undefined;
}

function neededNetwork(output: string, { text, programs }: HookSource): Need | undefined {
  if (NO_NETWORK.test(output)) return essential('the network');
  const usesReply = USES_REPLY.test(text) && programs.some((name) => name === 'curl' || name === 'wget');
  return usesReply ? { what: 'the network', mayCauseBlock: false } : undefined;
}
