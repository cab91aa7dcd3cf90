import { isDeepStrictEqual } from 'node:util';
import { bash, pathOf, read, write } from '../../catalogue/calls.ts';
import { conditionName } from '../../catalogue/conditions.ts';
import { MALFORMED_INPUTS } from '../../catalogue/matrix.ts';
import type { Call } from '../../core/call.ts';
import { allOf, type Condition, partOf, partsOf } from '../../core/conditions.ts';
import { shellWord } from '../../core/shell/quote.ts';
import { givenOf, isHookResult } from '../../verdict/results.ts';
import type { CallResult, HookInput, HookResult } from '../../verdict/types.ts';

const TRY = 'hookproof try';

/** The command that shows a call's verdict, or one hook's run, again. It is run from the repository's root. */
export function tryLine(shown: CallResult | HookResult): string {
  const input: HookInput = isHookResult(shown) ? shown.input : shown;
  const { call, condition, scenario, fields } = input;
  const given = givenOf(input);
  const words = [
    ...(isHookResult(shown) ? ['--hook', shown.hook.id] : []),
    ...(call ? callWords(call) : []),
    ...(call?.cwd ? ['--cwd', call.cwd] : []),
    ...(fields ? [call ? '--fields' : '--input', JSON.stringify(fields)] : []),
    ...(given ? ['--given', JSON.stringify(given)] : []),
    ...(scenario && scenario in MALFORMED_INPUTS ? ['--scenario', scenario] : []),
    ...conditionWords(condition),
  ];
  return [TRY, ...words.map(shellWord)].join(' ');
}

/** The same command for a nested project. */
export function inFolder(line: string, folder: string): string {
  return `${TRY} ${shellWord(`./${folder}`)}${line.slice(TRY.length)}`;
}

function conditionWords(condition: Condition | undefined): string[] {
  const mode = partOf(condition, 'mode')?.mode;
  const others = allOf(partsOf(condition).filter(({ kind }) => kind !== 'mode'));
  return [...(mode ? ['--mode', mode] : []), ...(others ? ['--condition', conditionName(others)] : [])];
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
