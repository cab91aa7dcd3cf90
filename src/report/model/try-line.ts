import { isDeepStrictEqual } from 'node:util';
import type { Call } from '../../agents/claude/types.ts';
import { bash, pathOf, read, write } from '../../catalogue/calls.ts';
import { spellCondition } from '../../catalogue/conditions.ts';
import { MALFORMED_INPUTS } from '../../catalogue/matrix.ts';
import type { Outcome, Trial } from '../../verdict/types.ts';

/** The command that shows a call's verdict, or one hook's run, again. It is run from the repository's root. */
export function tryLine(shown: Outcome | Trial): string {
  const { call, condition, scenario, fields } =
    'probe' in shown ? shown.probe : { ...shown, scenario: undefined, fields: undefined };
  const words = [
    ...('probe' in shown ? ['--hook', shown.hook.id] : []),
    ...(call ? callWords(call) : []),
    ...(call?.cwd ? ['--cwd', call.cwd] : []),
    ...(fields ? ['--input', JSON.stringify(fields)] : []),
    ...(scenario && scenario in MALFORMED_INPUTS ? ['--scenario', scenario] : []),
    ...(condition ? ['--condition', spellCondition(condition)] : []),
  ];
  return ['hookproof', 'try', ...words.map(shellWord)].join(' ');
}

function callWords(call: Call): string[] {
  const path = pathOf(call)?.replace('{{project}}/', '') ?? '';
  const command = String(call.input.command);
  const isSame = ({ tool, input }: Call): boolean => tool === call.tool && isDeepStrictEqual(input, call.input);
  if (isSame(bash(command)) && !command.includes('\n')) return ['--bash', command];
  if (isSame(read(path))) return ['--read', path];
  if (isSame(write(path))) return ['--write', path];
  return ['--tool', call.tool, '--input', JSON.stringify(call.input)];
}

export function shellWord(text: string): string {
  return /^[\w./:=-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
