// What Claude Code knows of PowerShell's cmdlets: their aliases, and the files that they use.
import type { Paths } from '../../../core/paths.ts';
import { absolutePath } from '../calls.ts';
import { sandboxPath } from '../windows.ts';
import type { FileUse } from './bash-files.ts';
import type { PowerShellReading, PowerShellWord } from './powershell-reading.ts';

const ALIASES = new Map(
  Object.entries({
    'add-content': 'ac',
    'clear-content': 'clc',
    'copy-item': 'cp copy cpi',
    'get-childitem': 'ls dir gci',
    'get-content': 'cat type gc',
    'get-item': 'gi',
    'get-location': 'pwd',
    'invoke-expression': 'iex',
    'invoke-restmethod': 'irm',
    'invoke-webrequest': 'iwr',
    'move-item': 'mv move mi',
    'new-item': 'ni',
    'remove-item': 'rm del erase rd rmdir ri',
    'select-string': 'sls',
    'set-location': 'cd',
    'stop-process': 'kill',
    'write-output': 'echo',
  }).flatMap(([cmdlet, aliases]) => aliases.split(' ').map((alias) => [alias, cmdlet])),
);

const READERS = ['get-childitem', 'get-content', 'get-item', 'select-string', 'test-path'];
/** Edit rules apply to every operand of these, even to the source of a copy, and Read rules to none. */
const WRITERS = 'add-content clear-content copy-item move-item new-item out-file remove-item set-content'.split(' ');
const WITHOUT_EFFECT = ['get-date', 'get-location', 'select-object', 'write-host', 'write-output'];

const PATH_PARAMETER = /^-(path|literalpath|filepath|destination)$/i;
const SWITCH = /^-(append|force|nonewline|raw|recurse)$/i;

/** A command's name in lower case, with no module, extension or alias. A name with a folder stays as it is. */
export function canonicalName(name: string): string {
  const plain = name.toLowerCase().replace(/^microsoft\.powershell\.\w+\\/, '');
  return /[\\/]/.test(plain) ? plain : (ALIASES.get(plain) ?? plain.replace(/\.(exe|cmd)$/, ''));
}

export function onlyReads([name]: PowerShellWord[]): boolean {
  return [...READERS, ...WITHOUT_EFFECT].includes(canonicalName(name?.value ?? ''));
}

export function writesFiles({ commands, redirects }: PowerShellReading): boolean {
  const isWriter = ([name]: PowerShellWord[]): boolean => WRITERS.includes(canonicalName(name?.value ?? ''));
  return commands.some(isWriter) || redirects.some(({ written }) => written !== '$null');
}

/** Claude Code resolves no variable, wildcard or list, so a file that is named through one is left out. */
export function filesNamed(
  { commands, redirects }: PowerShellReading,
  paths: Paths,
): Pick<FileUse, 'access' | 'path'>[] {
  const uses = (access: FileUse['access'], names: string[]): Pick<FileUse, 'access' | 'path'>[] =>
    names
      .filter((name) => !/[$*?(]/.test(name))
      .map((name) => ({ access, path: absolutePath(sandboxPath(name), paths) }));
  const operands = commands.flatMap(([name, ...args]) => {
    const cmdlet = canonicalName(name?.value ?? '');
    if (READERS.includes(cmdlet)) return uses('read', operandsOf(args));
    return WRITERS.includes(cmdlet) ? uses('write', operandsOf(args)) : [];
  });
  const targets = redirects.map(({ value }) => value);
  return [...operands, ...uses('write', targets)];
}

function operandsOf(args: PowerShellWord[]): string[] {
  return args.flatMap(({ value, written }, index) => {
    const before = args[index - 1]?.written ?? '';
    if (/,/.test(written) || before.endsWith(',')) return [];
    if (written.startsWith('-')) {
      const [, parameter = '', attached = ''] = /^(-\w+):(.+)/.exec(value) ?? [];
      return PATH_PARAMETER.test(parameter) ? attached : [];
    }
    const isParameterValue = /^-\w+$/.test(before) && !SWITCH.test(before);
    return !isParameterValue || PATH_PARAMETER.test(before) ? value : [];
  });
}
