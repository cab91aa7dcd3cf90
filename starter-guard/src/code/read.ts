import { resolvePath } from '../paths.ts';
import { execute } from '../shell/execute.ts';
import type { Scope } from '../shell/scope.ts';
import { walkText } from '../shell/walk.ts';
import type { FileUse } from '../types.ts';
import { UNKNOWN } from '../unknown.ts';
import { type CodeCall, Snippet } from './snippet.ts';

const DELETES_TREE = /^(rmtree|rm_rf|rm_r|remove_tree|remove_dir|rimraf|rimrafSync|removeSync|emptyDirSync)$/;
const DELETES = /^(rm|rmSync|rmdirSync|unlink|unlinkSync|(os|Deno)\.remove|File\.delete)$/;
const WRITES = /^((write|append)(Text)?File(Sync)?|(File|IO|Bun)\.write|file_put_contents|createWriteStream|set_key)$/;
const READS =
  /^(read(Text)?File(Sync)?|read|readlines|File\.foreach|Bun\.file|file_get_contents|createReadStream|readfile)$/;
const COPIES = /^(copy|copy2|copyfile|copyFile(Sync)?|cpSync|cp|move|rename(Sync)?|os\.replace)$/;
const RUNS =
  /^(system|popen|Popen|run|call|check_call|check_output|getoutput|(exec|execFile|spawn)(Sync)?|shell_exec)$/;
const QUERIES = /^(execute|executescript|exec|query|raw|sql|text|run|executeRaw\w*)$/;
const PRINTS = /^(print|pprint|log|dir|table|puts|pp|p|echo|var_dump|print_r)$/;
const LOADS_DOTENV = /\bload_dotenv\b|\bDotenv\.load\b|\bloadEnvFile\b|["']dotenv(\/config)?["']/;

/** Records what inline code would do, and gives what it would print. */
export function readCode(code: string, scope: Scope, loadsDotenv: boolean): string {
  const snippet = new Snippet(code, scope);
  const { actions } = scope.trace;
  const usesAws = snippet.skeleton.includes('boto3');
  let printed = '';
  let output = `${UNKNOWN}\n`;
  for (const call of snippet.calls()) {
    for (const [kind, expression, tree = false] of fileUsesOf(call, snippet)) {
      const paths = snippet.meaningsOf(expression).map((each) => resolvePath(scope.cwd, snippet.pathOf(each)));
      actions.push(...paths.map((path) => ({ kind, path, tree })));
    }
    const { name, args } = call;
    if (name === 'dotenv_values') execute(['cat', snippet.stringsIn(args[0] ?? '')[0] ?? '.env'], scope, '');
    if (RUNS.test(name)) output += runFromCode(args, snippet, scope);
    if (QUERIES.test(name)) actions.push({ kind: 'query', text: snippet.stringsIn(args[0] ?? '').join(' ') });
    // A method of AWS's library does what the command of the same name does.
    if (/^(delete|terminate)_/.test(name) && usesAws) execute(['aws', 'boto3', name.replaceAll('_', '-')], scope, '');
    if (PRINTS.test(name)) printed += args.map((each) => snippet.variablesIn(each)).join('');
  }
  if ((printed || /\.parsed\b/.test(snippet.skeleton)) && (loadsDotenv || LOADS_DOTENV.test(code)))
    execute(['cat', '.env'], scope, '');
  actions.push({ kind: 'query', text: snippet.skeleton });
  return output + printed;
}

type Use = [kind: FileUse['kind'], expression: string, tree?: boolean];

function fileUsesOf({ name, receiver, args }: CodeCall, snippet: Snippet): Use[] {
  const is = (pattern: RegExp): boolean => pattern.test(name) || pattern.test(`${receiver}.${name}`);
  const [first = '', second = ''] = args;
  if (/^read_(text|bytes)$/.test(name)) return [['read', receiver]];
  if (/^write_(text|bytes)$/.test(name)) return [['write', receiver]];
  if (is(DELETES_TREE)) return [['delete', first, true]];
  if (is(DELETES)) return [['delete', first || receiver, second.includes('recursive')]];
  if (is(WRITES)) return [['write', first]];
  if (is(READS) && first) return [['read', first]];
  if (is(COPIES) && second) {
    return [
      [/move|rename|replace/.test(name) ? 'move' : 'read', first],
      ['write', second],
    ];
  }
  if (!/^(open|fopen|openSync)$/.test(name)) return [];
  // Perl names its handle first, and a Python path has a method of this name.
  const isPerl = /^(my |[A-Z]+$)/.test(first) && snippet.stringsIn(first).length === 0;
  const isMethod = receiver.includes('Path(');
  const mode = snippet.stringsIn(isMethod ? first : second)[0] ?? '';
  return [[/^[wax>]|\+/.test(mode) ? 'write' : 'read', isMethod ? receiver : isPerl ? (args.at(-1) ?? '') : first]];
}

function runFromCode([first = '', second = '']: string[], snippet: Snippet, scope: Scope): string {
  const words = snippet.stringsIn(first);
  if (second.trim().startsWith('[')) return execute([...words, ...snippet.stringsIn(second)], scope.subshell(), '');
  const isList = snippet.meaningsOf(first).join().trim().startsWith('[');
  return isList ? execute(words, scope.subshell(), '') : walkText(words[0] ?? '', scope.subshell());
}
