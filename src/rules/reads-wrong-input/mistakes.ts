// Ways of reading the input that no override could satisfy, so that only the hook's source shows them.

import { posix } from 'node:path';
import { commandsIn } from '../../core/shell/syntax.ts';
import { INVENTED_VARIABLE, READS_STDIN } from '../../diagnose/wrong-input.ts';
import type { Line } from '../../hook-source/read.ts';
import { findLine } from '../../hook-source/search.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import { stops } from '../../verdict/answers.ts';
import { toolOf } from '../../verdict/results.ts';
import { isProtective } from '../shared/checks.ts';
import { code } from '../shared/messages.ts';

interface Mistake {
  /** Completes "The hook…". */
  what: string;
  fix: string;
  at: Line;
}

type Finder = (subject: HookEvidence, evidence: Evidence) => Mistake | undefined;

const DRAINS_STDIN = /^\w+="?\$\((cat *(-|\||\))|jq (?!-n)(?!.*([<$]|\w\.json\b)))/;

const opensDevice: Finder = ({ source, results }) => {
  const at = findLine(source, /(cat|<|readFileSync\(|open\(|jq .*)\s*["']?(\$\{1:-)?\/dev\/stdin/);
  const fails = !results.some(stops) || results.some(({ run }) => /ENXIO|No such device/.test(run?.stderr ?? ''));
  if (!at || !fails) return undefined;
  const what = 'opens `/dev/stdin`, which fails on Linux, where Claude Code gives hooks a socket';
  return { what, fix: 'Read file descriptor 0 itself: plain `cat`, `readFileSync(0)` or `sys.stdin`.', at };
};

const findsStdinEmpty: Finder = (subject) => {
  const { source, results, refusals } = subject;
  const reads = source.lines.filter(({ text }) => DRAINS_STDIN.test(text));
  // Another file shares the hook's stdin only if it is started or sourced, and a message may merely name it.
  const isRun = ({ file }: Line): boolean =>
    file === reads[0]?.file ||
    commandsIn(source.text).some(
      (words) => !/^(echo|printf)$/.test(words[0] ?? '') && words.some((word) => word.endsWith(posix.basename(file))),
    );
  const secondRead = reads.slice(1).find(isRun);
  const parsesStdin = /(json\.loads?|JSON\.parse)\(.*(stdin|Sync\(0)/.test(source.text);
  const at = secondRead ?? (parsesStdin ? findLine(source, /\b(python3?|node)\s+(-\s+)?<</) : undefined);
  const isMute = Boolean(refusals?.length) && !refusals?.some(({ reachedBy }) => reachedBy);
  if (!at || results.some(stops) || !(isMute || isProtective(subject))) return undefined;
  const what = 'finds stdin empty here: it was read before, or a heredoc replaces it';
  return { what, fix: 'Read stdin once, with `input=$(cat)`, and pass `$input` on.', at };
};

const usesBashCommand: Finder = ({ source, results }) => {
  const at = findLine(source, /^\s*BASH_COMMAND=/);
  if (!at || results.some((result) => stops(result) && toolOf(result) === 'Bash')) return undefined;
  const what = 'keeps the command in `BASH_COMMAND`, which bash overwrites before each step';
  return { what, fix: 'Give the variable another name.', at };
};

/** For a guard that no input woke, even with the variable set. */
const readsInventedVariable: Finder = (subject, { configuration }) => {
  const { source, results, unsent } = subject;
  if (unsent || !isProtective(subject)) return undefined;
  const isSet = (name: string): boolean =>
    name in configuration.env || new RegExp(`\\b${name}\\s*=(?!=|~)|read .*\\b${name}\\b`).test(source.text);
  const name = source.text.match(INVENTED_VARIABLE)?.find((each) => !isSet(each));
  const at = name && findLine(source, new RegExp(`(\\$\\{?|env\\w*\\W+(get\\W+)?)${name}\\b`, 'i'));
  if (!name || !at || READS_STDIN.test(source.text) || results.some(stops)) return undefined;
  const what = `reads the variable ${code(name)}, which Claude Code never sets`;
  return { what, fix: 'Read the JSON on stdin, as in `jq -r .tool_input.file_path`.', at };
};

export function inputMistake(subject: HookEvidence, evidence: Evidence): Mistake | undefined {
  return [opensDevice, findsStdinEmpty, usesBashCommand, readsInventedVariable]
    .map((find) => find(subject, evidence))
    .find(Boolean);
}
