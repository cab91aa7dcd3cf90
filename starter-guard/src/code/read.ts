import type { Shell } from '../shell.ts';
import { UNKNOWN } from '../unknown.ts';
import { fileArguments } from './file-calls.ts';
import { type CodeCall, Snippet } from './snippet.ts';

const RUNS =
  /^(system|popen|Popen|run|call|check_call|check_output|getoutput|(exec|execFile|spawn)(Sync)?|shell_exec)$/;
const QUERIES = /^(execute|executescript|exec|query|raw|sql|text|run|executeRaw\w*)$/;
const PRINTS = /^(print|pprint|log|dir|table|puts|pp|p|echo|var_dump|print_r)$/;
const LOADS_DOTENV = /\bload_dotenv\b|\bDotenv\.load\b|\bloadEnvFile\b|["']dotenv(\/config)?["']/;

/** Records what inline code would do, and returns what it would print. */
export function readCode(code: string, shell: Shell, loadsDotenv: boolean): string {
  const snippet = new Snippet(code, shell);
  const usesAws = snippet.skeleton.includes('boto3');
  let printed = '';
  let output = `${UNKNOWN}\n`;
  for (const call of snippet.calls()) {
    const { name, args } = call;
    recordFileUses(call, snippet, shell);
    if (RUNS.test(name)) output += runFromCode(args, snippet, shell.subshell());
    if (QUERIES.test(name)) shell.trace.actions.push({ kind: 'query', text: snippet.stringsIn(args[0]).join(' ') });
    // A method of AWS's library does what the command of the same name does.
    if (/^(delete|terminate)_/.test(name) && usesAws) shell.execute(['aws', 'boto3', name.replaceAll('_', '-')]);
    if (PRINTS.test(name)) printed += args.map((each) => snippet.variablesIn(each)).join('');
  }
  if ((printed || /\.parsed\b/.test(snippet.skeleton)) && (loadsDotenv || LOADS_DOTENV.test(code)))
    shell.execute(['cat', '.env']);
  shell.trace.actions.push({ kind: 'query', text: snippet.skeleton });
  return output + printed;
}

function recordFileUses(call: CodeCall, snippet: Snippet, shell: Shell): void {
  for (const [kind, expression, tree] of fileArguments(call, snippet)) {
    for (const each of snippet.meaningsOf(expression)) shell.useFile(kind, snippet.pathOf(each), tree);
  }
  if (call.name === 'dotenv_values') shell.execute(['cat', snippet.stringsIn(call.args[0])[0] ?? '.env']);
}

function runFromCode([first = '', second = '']: string[], snippet: Snippet, shell: Shell): string {
  const words = snippet.stringsIn(first);
  if (second.trim().startsWith('[')) return shell.execute([...words, ...snippet.stringsIn(second)]);
  const isList = snippet.meaningsOf(first).join().trim().startsWith('[');
  return isList ? shell.execute(words) : shell.walkText(words[0] ?? '');
}
