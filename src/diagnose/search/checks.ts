// Which of the commands that a hook starts are the project's checks, and not the hook's own work.

import { posix } from 'node:path';
import { EQUIVALENTS } from '../../catalogue/programs.ts';
import { pathWithin } from '../../core/paths.ts';
import { escapeRegExp } from '../../core/text/patterns.ts';
import { isScriptName, languageRunBy, takesCode } from '../../hook-source/languages.ts';
import { type HookSource, readText } from '../../hook-source/read.ts';
import { SPAWNS } from '../../hook-source/search.ts';
import type { Files } from '../../io/project/types.ts';
import type { Surroundings } from './surroundings.ts';

const PLUMBING = new Set(
  `. : [ awk base64 basename bc break cat cd chmod cmp comm continue cp cut date declare diff dirname du egrep env eval
  exec exit expr false fd fgrep file find flock fold git grep head hostname id jq kill ln ls mapfile md5sum mkdir mktemp mv
  od paste popd ps pushd pwd readarray readlink readonly realpath return rev rg rm rmdir sed seq set sha1sum sha256sum shasum
  shift shopt sleep sort source stat tac tail tee test timeout touch tr trap true umask uname uniq unset wait wc whoami xargs
  yq`.split(/\s+/),
);
const RUNS_NEXT_WORD = /^([-+].*|run|run-script|exec|x|dlx|tool|pr|issue|compose)$/;
const CHECKS =
  /test|lint|check|\b(tsc|mypy|pyright|flake8|vet|clippy|verify|validate|spec|rspec|rubocop|jest|audit)\b/i;
const RUNS_CHECK =
  /\b(npm|npx|pnpm|yarn|bun|uv|poetry|cargo|go|just|bundle|mvnw?|gradlew?|ruff|biome)\b.*(test|lint|check|vet|clippy|verify|spec)|\b(pytest|mypy|pyright|eslint|jest|vitest|rubocop|flake8|shellcheck|golangci-lint)\b|(test|lint|check)\w*\.sh\b/;
const MAY_EXIT_2 = /\b(make|tsc|tsgo|type[-:]?check|types|exit[ (]2)\b/;
const MAX_WORDS = 5;

export const PASSED = { exit: 0, prints: 'ok' };

/** The words by which a command is faked, such as `npm run lint`. */
export function fakeableStart(
  [program = '', ...args]: string[],
  { paths, ownFiles, functions }: Surroundings,
): string | undefined {
  const inProject = (word: string): string | undefined => pathWithin(paths.project, posix.resolve(paths.cwd, word));
  const isOwn = (word: string): boolean => ownFiles.includes(inProject(word) ?? '') || word.includes('.claude/hooks/');
  const isPlumbing = PLUMBING.has(EQUIVALENTS[program] ?? program) || functions.includes(program);
  if (isPlumbing || [program, ...args].some(isOwn)) return undefined;
  if (program.includes('/')) return inProject(program) && !/\s/.test(program) ? `./${inProject(program)}` : undefined;

  return /^\w[\w.+-]*$/.test(program)
    ? leadingWords(program, args)?.replaceAll(paths.project, '{{project}}')
    : undefined;
}

function leadingWords(program: string, args: string[]): string | undefined {
  const isInterpreter = languageRunBy([program]) !== undefined && program !== 'uv';
  if (isInterpreter && (args.some(takesCode) || args.includes('-'))) return undefined;
  const leading = args.slice(0, args.findIndex((word) => !RUNS_NEXT_WORD.test(word)) + 1);
  const last = leading.at(-1) ?? '';
  // The file that it checks changes with the input.
  const isName = /^(@[\w-]+\/)?\w[\w@:-]*$/.test(last) || (isInterpreter && isScriptName(last));
  const isPlain = isName && leading.length < MAX_WORDS && !leading.some((word) => /\s/.test(word));
  if (isPlain) return [program, ...leading].join(' ');
  return isInterpreter ? undefined : program;
}

/** Its words say that it passes or fails, where a formatter just does its work. */
export function isCheck(start: string, words: string[]): boolean {
  return CHECKS.test(start) && !words.some((word) => /^(--)?(\w+[:-])?(fix|write)\b|^(--format|-w)$/.test(word));
}

/** Whether it seems to run a check and not to ignore the result, which is then worth searching for. */
export function mayRunCheck({ lines, programs, text }: HookSource): boolean {
  const runners = programs.filter(
    (name) => /^[\w.][\w./-]*$/.test(name) && !PLUMBING.has(name) && !/^(echo|printf|local)$/.test(name),
  );
  const isStarted = (line: string): boolean => SPAWNS.test(text) || runners.some((name) => line.includes(name));
  return lines.some(
    ({ text: line }) => RUNS_CHECK.test(line) && isStarted(line) && !/fix|--write|\|\| *(true|:|exit 0)/.test(line),
  );
}

/** How a command fails. Some end with 2, and so block with no help from the hook. */
export function failureOf(start: string, files: Files): { exit: number; prints: string } {
  const last =
    start
      .split(' ')
      .at(-1)
      ?.replace(/^(\.|\{\{project\}\})\//, '') ?? '';
  const inManifest = new RegExp(`"${escapeRegExp(last)}"\\s*:.*`).exec(readText('package.json', files) ?? '')?.[0];
  const definition = inManifest ?? readText(last, files) ?? '';
  return { exit: MAY_EXIT_2.test(`${start} ${definition}`) ? 2 : 1, prints: 'error: 1 check failed' };
}
