import type { BashReading } from './bash-reading.ts';
import { absolutePath } from './calls.ts';
import type { Place } from './types.ts';

export interface FileUse {
  path: string;
  access: 'read' | 'write';
}

const READERS =
  'cat head tail sed awk grep egrep rg jq sort cut nl tac rev od hexdump strings base64 diff wc stat ls cp mv'.split(
    ' ',
  );
const WRITERS = 'tee cp mv rm touch'.split(' ');

/** The files that Claude Code can tell a command reads or writes. */
export function filesUsed({ steps }: BashReading, place: Place): FileUse[] {
  const uses: FileUse[] = [];
  let cwd = place.cwd;
  const use = (access: FileUse['access'], path: string): void => {
    uses.push({ access, path: absolutePath(path, { ...place, cwd }) });
  };
  for (const { core, redirects } of steps) {
    const [program = '', ...args] = core;
    const operands = args.filter((word) => !word.startsWith('-'));
    for (const { operator, target } of redirects) use(operator === '<' ? 'read' : 'write', target);
    if (READERS.includes(program)) for (const path of operands) use('read', path);
    if (WRITERS.includes(program)) for (const path of operands) use('write', path);
    if (program === 'cd') cwd = absolutePath(operands[0] ?? '~', { ...place, cwd });
  }
  return uses;
}
