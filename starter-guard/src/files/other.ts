import { names, readArguments } from '../arguments.ts';
import { expandHome } from '../paths.ts';
import type { FileUse, ProgramRun } from '../types.ts';
import type { Use } from './use.ts';

/** Options whose value is text, a pattern, or a file that a program loads for its own use and does not show. */
const NOT_OPENED = `-m -t -k -b --message --title --body --notes --description --grep --search --env-file --envfile --env --dotenv --kubeconfig --key --key-file --identity --private-key`;
const LEAVES_OUT = /^--[\w-]{0,30}(ignore|exclude)[\w-]{0,30}$/i;
const OUTPUTS = '-o -O -out -keyout --output --output-document --out-file';
const ADDRESS_OR_SETTING = /^(\w+:\/\/|[\w.-]+:\d+\/|[\w-]+=)/;
/** Uploads name their file after `@` or `=`, and copies from a container after `:`. */
const EMBEDDED_PATH = /^(?:[^\s@]{0,80}[@<]|--[\w-]{0,20}file=|[\w-]{1,80}:(?=\/\w))(\S+)$/;

/** A program that we do not know is taken to open every file that it is given. */
export function otherUses(run: ProgramRun, use: Use, home: string): FileUse[] {
  const { program } = run;
  const args = run.args.filter((word, at) => word.startsWith('-') || !LEAVES_OUT.test(run.args[at - 1] ?? ''));
  if (program === 'gh' && args[0] === 'search') return [];
  const outputs = program === 'unzip' ? '-d' : OUTPUTS;
  const { operands, has, values } = readArguments(args, `${NOT_OPENED} ${outputs} -T -in`);
  const rewrites = has('--write', '--fix', '--in-place') || (program === 'json' && has('-I'));
  const local = operands.map((word) => word.replace(/^file:\/\//, '')).filter((word) => !ADDRESS_OR_SETTING.test(word));
  const loaded = new Set(values(...names(NOT_OPENED)));
  const embedded = args.flatMap((word) => EMBEDDED_PATH.exec(word)?.[1] ?? []).filter((path) => !loaded.has(path));
  const attached = embedded.map((path) => expandHome(path, home));
  return [
    ...use(rewrites ? 'write' : 'pass', local),
    ...use('pass', attached),
    ...use(printsKey(run) ? 'read' : 'pass', values('-in')),
    ...use('read', values('-T', '--upload-file')),
    ...use('write', values(...names(outputs))),
  ];
}

function printsKey({ program, args }: ProgramRun): boolean {
  const showsLess = args.some((word) => /^-(pub|check|modulus|out)/.test(word));
  return program === 'openssl' && /^(rsa|ec|pkey|pkcs8)$/.test(args[0] ?? '') && !showsLess;
}
