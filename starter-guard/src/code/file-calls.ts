// The well-known functions that open, copy or delete files, in any of the languages.
import type { FileUse } from '../types.ts';
import type { CodeCall, Snippet } from './snippet.ts';

const DELETES_TREE = /^(rmtree|rm_rf|rm_r|remove_tree|remove_dir|rimraf|rimrafSync|removeSync|emptyDirSync)$/;
const DELETES = /^(rm|rmSync|rmdirSync|unlink|unlinkSync|(os|Deno)\.remove|File\.delete)$/;
const WRITES = /^((write|append)(Text)?File(Sync)?|(File|IO|Bun)\.write|file_put_contents|createWriteStream|set_key)$/;
const READS =
  /^(read(Text)?File(Sync)?|read|readlines|File\.foreach|Bun\.file|file_get_contents|createReadStream|readfile)$/;
const COPIES = /^(copy|copy2|copyfile|copyFile(Sync)?|cpSync|cp|move|rename(Sync)?|os\.replace)$/;

type FileArgument = [kind: FileUse['kind'], expression: string, tree?: boolean];

export function fileArguments(call: CodeCall, snippet: Snippet): FileArgument[] {
  const { name, receiver, args } = call;
  const is = (pattern: RegExp): boolean => pattern.test(name) || pattern.test(`${receiver}.${name}`);
  const [first = '', second = ''] = args;
  if (/^read_(text|bytes)$/.test(name)) return [['read', receiver]];
  if (/^write_(text|bytes)$/.test(name)) return [['write', receiver]];
  if (/^(open|fopen|openSync)$/.test(name)) return [openedFile(call, snippet)];
  if (is(DELETES_TREE)) return [['delete', first, true]];
  if (is(DELETES)) return [['delete', first || receiver, second.includes('recursive')]];
  if (is(WRITES)) return [['write', first]];
  if (is(READS) && first) return [['read', first]];
  if (!is(COPIES) || !second) return [];
  return [
    [/move|rename|replace/.test(name) ? 'move' : 'read', first],
    ['write', second],
  ];
}

function openedFile({ receiver, args }: CodeCall, snippet: Snippet): FileArgument {
  const [first = '', second = ''] = args;
  // Perl names its handle first, and a Python path has a method of this name.
  const isPerl = /^(my |[A-Z]+$)/.test(first) && snippet.stringsIn(first).length === 0;
  const isMethod = receiver.includes('Path(');
  const [mode = ''] = snippet.stringsIn(isMethod ? first : second);
  const path = args.at(isPerl ? -1 : 0) ?? '';
  return [/^[wax>]|\+/.test(mode) ? 'write' : 'read', isMethod ? receiver : path];
}
