import type { Function as ShellFunction } from 'unbash';
import type { Action, Surroundings } from '../types.ts';
import { mark, marksIn, UNKNOWN } from '../unknown.ts';

/** The guard cannot tell what a call would do. The message completes "because". */
export class Unreadable extends Error {}

/** Loops and variables let a short command stand for endless work. This much takes about a second. */
const BUDGET = 20_000_000;
export const STEP = 200;

/** What is learnt while following one call. */
export class Trace {
  readonly actions: Action[] = [];
  /** The text of files that the call itself writes, so that running one later can be followed. */
  readonly written = new Map<string, string>();
  readonly functions = new Map<string, ShellFunction>();
  private spent = 0;

  constructor(readonly surroundings: Surroundings) {}

  spend(characters: number): void {
    this.spent += characters;
    if (this.spent > BUDGET) throw new Unreadable('it expands to too much work. Split it into simpler commands');
  }
}

/** One shell's folder and variables. A subshell sees its parent's, and changes only its own. */
export class Scope {
  private readonly variables = new Map<string, string>();

  constructor(
    readonly trace: Trace,
    public cwd: string,
    private readonly parent?: Scope,
  ) {}

  static of(surroundings: Surroundings): Scope {
    const { home, project, cwd, temporary } = surroundings;
    const scope = new Scope(new Trace(surroundings), cwd);
    const known = {
      HOME: home,
      USERPROFILE: home,
      USER: home.slice(home.lastIndexOf('/') + 1),
      CLAUDE_PROJECT_DIR: project,
      TMPDIR: temporary,
      XDG_CONFIG_HOME: `${home}/.config`,
      XDG_CACHE_HOME: `${home}/.cache`,
    };
    for (const [name, value] of Object.entries(known)) scope.set(name, value);
    return scope;
  }

  get home(): string {
    return this.trace.surroundings.home;
  }

  subshell(cwd = this.cwd): Scope {
    return new Scope(this.trace, cwd, this);
  }

  get(name: string): string | undefined {
    return name === 'PWD' ? this.cwd : (this.variables.get(name) ?? this.parent?.get(name));
  }

  /** Notes that the script has tested the variables in this text, so that they need not be feared empty. */
  vouchFor(text: string): void {
    for (const name of marksIn(text, 'variable')) this.set(name, UNKNOWN + mark('variable', name));
  }

  set(name: string, value: string): void {
    this.variables.set(name, value);
  }
}
