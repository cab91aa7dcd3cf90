import { isDeepStrictEqual } from 'node:util';
import { bash, pathOf, read, write } from '../../catalogue/calls.ts';
import { spellCondition } from '../../catalogue/conditions.ts';
import { MALFORMED_INPUTS } from '../../catalogue/matrix.ts';
import type { Call } from '../../core/call.ts';
import { shellWord } from '../../core/shell/quote.ts';
import type { CallResult, HookResult } from '../../verdict/types.ts';

/** The command that shows a call's verdict, or one hook's run, again. It is run from the repository's root. */
export function tryLine(shown: CallResult | HookResult): string {
  const { call, condition, scenario, fields } =
    'input' in shown ? shown.input : { ...shown, scenario: undefined, fields: undefined };
  const words = [
    ...('input' in shown ? ['--hook', shown.hook.id] : []),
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
