import { forEachChild, parse, type SyntaxNode } from 'unbash';
import { nameOf, resolvePath } from './paths.ts';
import { STEP, Trace } from './trace.ts';
import type { CallContext, FileUse } from './types.ts';
import { mark, marksIn, UNKNOWN } from './unknown.ts';

/**
 * The two halves of a shell. Syntax holds commands, and a command such as `sh -c` holds more syntax, so each half
 * reaches the other through the Shell that it is given.
 */
interface Evaluator {
  walk(node: SyntaxNode, shell: Shell, input: string): string;
  execute(words: string[], shell: Shell, input: string): string;
}

/**
 * A model of one shell process, which runs nothing. Its `walk` and `execute` methods record in the trace what would
 * happen, and return what would be printed. A subshell sees its parent's variables, and changes only its own.
 */
export class Shell {
  private readonly variables = new Map<string, string>();

  private constructor(
    private readonly evaluator: Evaluator,
    readonly trace: Trace,
    public cwd: string,
    private readonly parent?: Shell,
  ) {}

  static start(evaluator: Evaluator, context: CallContext): Shell {
    const { home, project, cwd, temporary } = context;
    const shell = new Shell(evaluator, new Trace(context), cwd);
    const known = {
      HOME: home,
      USERPROFILE: home,
      USER: nameOf(home),
      CLAUDE_PROJECT_DIR: project,
      TMPDIR: temporary,
      XDG_CONFIG_HOME: `${home}/.config`,
      XDG_CACHE_HOME: `${home}/.cache`,
    };
    for (const [name, value] of Object.entries(known)) shell.set(name, value);
    return shell;
  }

  subshell(cwd = this.cwd): Shell {
    return new Shell(this.evaluator, this.trace, cwd, this);
  }

  execute(words: string[], input = ''): string {
    return this.evaluator.execute(words, this, input);
  }

  walk(node: SyntaxNode, input = ''): string {
    return this.evaluator.walk(node, this, input);
  }

  walkChildren(node: SyntaxNode, input = ''): string {
    let output = '';
    forEachChild(node, (child) => {
      output += this.evaluator.walk(child, this, input);
    });
    return output;
  }

  /** Follows text that may not be Bash, or that has unknown parts, as far as it can be read. */
  walkText(text: string, input = ''): string {
    this.trace.spend(STEP + text.length * 10);
    return this.walkChildren(parse(text), input);
  }

  get home(): string {
    return this.trace.context.home;
  }

  resolve(path: string): string {
    return resolvePath(this.cwd, path);
  }

  useFile(kind: FileUse['kind'], path: string, tree = false): void {
    this.trace.actions.push({ kind, path: this.resolve(path), tree });
  }

  /** What the call has written to a file so far. */
  textOf(path: string): string | undefined {
    return this.trace.written.get(this.resolve(path));
  }

  get(name: string): string | undefined {
    return name === 'PWD' ? this.cwd : (this.variables.get(name) ?? this.parent?.get(name));
  }

  set(name: string, value: string): void {
    this.variables.set(name, value);
  }

  /** The script has tested the variables in this text, so they count as not empty from now on. */
  noteTested(text: string): void {
    for (const name of marksIn(text, 'variable')) this.set(name, UNKNOWN + mark('variable', name));
  }
}
