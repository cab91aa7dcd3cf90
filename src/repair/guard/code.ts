// Inline Python, JavaScript, Ruby, Perl and PHP. These are not parsed: strings are set aside, so that text which only
// mentions a call is not taken for one, and the well-known calls that remain are read with their arguments.
import { expandHome, resolvePath } from './paths.ts';
import { execute } from './shell/execute.ts';
import { type Scope, STEP } from './shell/scope.ts';
import { walkText } from './shell/walk.ts';
import type { FileUse } from './types.ts';
import { mark, UNKNOWN } from './unknown.ts';

const STRING_OR_COMMENT =
  /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`[^`]*`?|(?<!\S)(?:#|\/\/ ).*/g;
const CALL = /\b([A-Za-z_]\w{0,40})(?:\s?\(| (?=§|ENV|Dir|File))/g;
const ASSIGNMENT = /\b([A-Za-z_]\w{0,40}) ?= ?(?!=)([^;\n]{1,200})/g;
const PATH_PIECE =
  /(?:environ|env|ENV|getenv)(?:\.get)?[.[({]{1,2}(§\d+|[A-Z_]+)|§\d+|\b(?:home|homedir|cwd|getcwd|pwd|tmpdir|gettempdir|mkdtemp\w*)\b|(?<![.\w])[A-Za-z_]\w*\b(?![.(])/g;
const VARIABLE = /\b(?:environ|process\.env|Deno\.env|Bun\.env|ENV|getenv)\b(?:\.get|\.fetch)?(?:[.[({](§\d+|\w+))?/g;
const LONGEST_ARGUMENTS = 400;

const DELETES_TREE = /^(rmtree|rm_rf|rm_r|remove_tree|remove_dir|rimraf|rm|rmSync|rmdirSync|removeSync|emptyDirSync)$/;
const DELETES = /^(remove|unlink|unlinkSync|delete)$/;
const WRITES = /^((write|append)(Text)?File(Sync)?|write|file_put_contents|createWriteStream|truncate(Sync)?|set_key)$/;
const READS = /^(read(Text)?File(Sync)?|read|readlines|foreach|file_get_contents|createReadStream|dotenv_values|file)$/;
const COPIES = /^(copy|copy2|copyfile|copyFile(Sync)?|cpSync|cp|move|rename(Sync)?)$/;
const RUNS =
  /^(system|popen|Popen|run|call|check_call|check_output|getoutput|(exec|execFile|spawn)(Sync)?|shell_exec)$/;
const QUERIES = /^(execute|executescript|exec|query|raw|sql|text|run|executeRaw\w*)$/;
const PRINTS = /^(print|pprint|log|dir|table|puts|pp|p|echo|var_dump|print_r)$/;

/** Records what inline code would do, and gives what it would print. */
export function readCode(code: string, scope: Scope): string {
  const strings: string[] = [];
  const skeleton = code.replaceAll('§', '').replace(STRING_OR_COMMENT, (text) => {
    if (/^[#/]/.test(text)) return '';
    const quote = /^("""|''')/.test(text) ? 3 : 1;
    return `§${strings.push(text.slice(quote, -quote)) - 1}`;
  });
  const { actions } = scope.trace;
  const assigned = new Map([...skeleton.matchAll(ASSIGNMENT)].map(([, name = '', value = '']) => [name, value]));
  const literal = (token: string): string => (token.startsWith('§') ? (strings[Number(token.slice(1))] ?? '') : token);
  const literals = (text: string): string[] => (text.match(/§\d+/g) ?? []).map(literal);
  const inlined = (text: string): string => assigned.get(text.trim()) ?? text;

  const pathOf = (expression: string, depth = 0): string => {
    const pieces = [...expression.matchAll(PATH_PIECE)].slice(0, 8).map(([piece, variable]) => {
      if (variable) return scope.get(literal(variable)) ?? UNKNOWN;
      if (piece.startsWith('§')) return expandHome(literal(piece), scope.home);
      if (piece.startsWith('home')) return scope.home;
      if (/^(cwd|getcwd|pwd)$/.test(piece)) return scope.cwd;
      const value = depth < 2 ? assigned.get(piece) : undefined;
      return value === undefined ? UNKNOWN : pathOf(value, depth + 1);
    });
    return pieces.join('/') || UNKNOWN;
  };
  const use = (kind: FileUse['kind'], expression = '', tree = false): void => {
    // `require('os').homedir()` names a module, not a folder.
    const path = pathOf(expression.replace(/\b(require|__import__)\(§\d+\)/g, ''));
    scope.trace.spend(STEP + path.length);
    actions.push({ kind, path: resolvePath(scope.cwd, path), tree });
  };

  let output = `${UNKNOWN}\n`;
  for (const { 0: opening, 1: name = '', index } of skeleton.matchAll(CALL)) {
    const start = index + opening.length;
    const { args, end } = argumentsAt(skeleton, start);
    const [first = '', second = ''] = args;
    if (DELETES_TREE.test(name)) use('delete', first, true);
    else if (DELETES.test(name) && first) use('delete', first);
    else if (WRITES.test(name) && first) use('write', first);
    else if (READS.test(name) && first) use('read', first);
    else if (/^(open|fopen|openSync)$/.test(name)) {
      const isPerl = /^(my |[A-Z]+$|\$)/.test(first) && literals(first).length === 0 && !assigned.has(first);
      use(/^[wax>]|\+/.test(literals(second)[0] ?? '') ? 'write' : 'read', isPerl ? args.at(-1) : first);
    } else if (/^(read|write)_(text|bytes)$|^unlink$/.test(name)) {
      use(name.startsWith('read') ? 'read' : 'write', receiverBefore(skeleton, index));
    } else if (COPIES.test(name) && second) {
      use(/^(move|rename)/.test(name) ? 'move' : 'read', first);
      use('write', second);
    }
    if (RUNS.test(name)) {
      const words = literals(args.map(inlined).join());
      const isList = inlined(first).trim().startsWith('[') || second.trim().startsWith('[');
      output += isList ? execute(words, scope.subshell(), '') : walkText(words[0] ?? '', scope.subshell());
    }
    if (QUERIES.test(name)) actions.push({ kind: 'query', text: literals(inlined(first)).join(' ') });
    if (PRINTS.test(name)) output += printed(skeleton.slice(start, end), literal);
  }
  actions.push({ kind: 'query', text: skeleton });
  return output;
}

/** The arguments of a call, up to its closing bracket or the end of its statement. */
function argumentsAt(skeleton: string, start: number): { args: string[]; end: number } {
  const args = [''];
  let depth = 0;
  let end = start;
  for (; end < Math.min(skeleton.length, start + LONGEST_ARGUMENTS); end++) {
    const letter = skeleton.charAt(end);
    if ('([{'.includes(letter)) depth++;
    else if (')]}'.includes(letter)) depth--;
    if (depth < 0 || letter === ';' || (letter === '\n' && skeleton[start - 1] !== '(')) break;
    if (letter === ',' && depth === 0) args.push('');
    else args[args.length - 1] += letter;
  }
  return { args, end };
}

/** What a method is called on: `Path('.env')` in `Path('.env').read_text()`. */
function receiverBefore(skeleton: string, method: number): string {
  let depth = 0;
  let start = method - 1;
  for (; start > Math.max(0, method - LONGEST_ARGUMENTS); start--) {
    const letter = skeleton.charAt(start - 1);
    depth += letter === ')' ? 1 : letter === '(' ? -1 : 0;
    if (depth < 0 || (depth === 0 && /[\s;=,]/.test(letter))) break;
  }
  return skeleton.slice(Math.max(0, start), Math.max(0, method - 1));
}

/** Marks for the variables whose values an expression holds. Asking whether one is set shows no value. */
function printed(expression: string, literal: (token: string) => string): string {
  if (/\b(bool|Boolean|len|keys|length|in|is)\b|!|\?|==/.test(expression)) return '';
  const marks = [...expression.matchAll(VARIABLE)].map(([, name]) =>
    name && !/^(items|copy|to_h|toObject)$/.test(name) ? mark('variable', literal(name)) : mark('environment', ''),
  );
  return marks.join('');
}
