// What rules say about an `echo` that breaks JSON.

import type { Location } from '../../core/location.ts';
import { type Echo, escapeReadingEchoes } from '../../hook-source/edit/echoes.ts';
import { shellCodeIn } from '../../hook-source/shell-code.ts';
import type { Evidence, HookEvidence } from '../../runner/evidence.ts';
import type { HookResult } from '../../verdict/types.ts';
import { code } from './messages.ts';

interface Advice {
  fix: string;
  at: Location;
}

const MAX_SEARCHED = 16_384;

export function printfAdvice(echo: string): string {
  const operand = echo.replace(/^echo(\s+-[neE]+)?\s+/, '').replace(/^\$.*/s, '"$&"');
  const printf = code(`printf '%s\\n' ${operand.length > 40 ? '…' : operand}`);
  return /^echo\s+-\w*e/.test(echo)
    ? `Use ${printf}. \`echo -e\` turns the \`\\n\` in JSON into a line break, and under \`sh\` it also prints the \`-e\`.`
    : `Use ${printf}. Under \`sh\`, \`echo\` interprets backslashes, so it turns the \`\\n\` in JSON into a line break.`;
}

/** The first `echo` that may break the input, or the answer. */
export function echoOf(
  prints: Echo['prints'],
  { hook, source }: HookEvidence,
  { files }: Evidence,
): Advice | undefined {
  const [first] = shellCodeIn(hook, source, (file) => files.texts[file]).flatMap(({ text, shell, locate }) =>
    escapeReadingEchoes(text, shell)
      .filter((echo) => echo.prints === prints)
      .map((echo) => ({ fix: printfAdvice(echo.text), at: locate(echo.start) })),
  );
  return first;
}

/** For an answer that `echo` may have broken. */
export function echoOfAnswer({ run }: HookResult, subject: HookEvidence, evidence: Evidence): Advice | undefined {
  return looksEchoed(run?.stdout ?? '') ? echoOf('answer', subject, evidence) : undefined;
}

/** It starts with `-e`, or has a line break, a tab or a lone backslash inside a string. */
export function looksEchoed(stdout: string): boolean {
  const strings = stdout.slice(0, MAX_SEARCHED).match(/"(?:[^"\\]|\\[\s\S])*"/g) ?? [];
  return /^-n?e /.test(stdout) || strings.some((string) => /[\n\t\r\\]/.test(string.replace(/\\["\\/bfnrtu]/g, '')));
}
