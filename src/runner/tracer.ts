// Runs one hook with probes in its code, and keeps count of the refusals that its runs reach.
import { posix } from 'node:path';
import { readAnswer } from '../agents/claude/hooks/answer.ts';
import type { Hook } from '../core/hook.ts';
import { pathWithin } from '../core/paths.ts';
import { type ProbedCode, probedCode, type Refusal, type Script } from '../diagnose/refusals/probed-code.ts';
import type { Fact } from '../diagnose/search/facts.ts';
import { factsIn, placesIn } from '../diagnose/search/read-trace.ts';
import { languageOfFile } from '../hook-source/languages.ts';
import { readText } from '../hook-source/read.ts';
import type { Run } from '../io/sandbox/types.ts';
import { givenOf } from '../verdict/results.ts';
import type { HookInput } from '../verdict/types.ts';
import type { HookRunner } from './hook-runner.ts';

export interface Traced {
  input: HookInput;
  run: Run;
  facts: Fact[];
  /** The lines and branches that it took. */
  places: string[];
  reached: Refusal[];
}

const SOURCES = ['.', 'source'];
const SPEAKS_TO_CLAUDE = /tool_?(input|name|response)|hook_?(event|specific)|stop_hook|"decision"|\$\(cat\)|\bstdin\b/i;
const MAX_SCRIPTS = 30;
/** A longer script was generated, and its refusals are counted at its source. */
const MAX_SCRIPT_LENGTH = 128 * 1024;

export class Tracer {
  private readonly scripts = new Map<string, Script>();
  private readonly traced = new Set<string>();
  private code: ProbedCode;
  private hasFailedProbe = false;

  constructor(
    private readonly runner: HookRunner,
    private readonly hook: Hook,
  ) {
    const { script, languages } = runner.sourceOf(hook);
    if (script) this.load(script.path, languages[script.path]);
    this.code = probedCode(hook, [...this.scripts.values()]);
  }

  /** Those in the files that any run has loaded so far. */
  get refusals(): Refusal[] {
    return this.code.refusals;
  }

  get files(): string[] {
    return [...this.scripts.keys()];
  }

  /** Whether the probes in a file work. They do not under `python3 -S`, for one. */
  canTrace(file: string): boolean {
    return !this.hasFailedProbe && (this.traced.has(file) || !this.scripts.has(file));
  }

  get shellFunctions(): string[] {
    const texts = [...this.scripts.values()].map(({ text }) => text).concat(this.hook.command);
    return texts.flatMap((text) => text.match(/(?<![\w-])[\w-]+(?=\s*\(\)\s*[{(])|(?<=\bfunction )[\w-]+/g) ?? []);
  }

  /** Gives nothing for an input that a hook that hangs has no time left for. */
  async traceAll(inputs: HookInput[]): Promise<Traced[]> {
    const { code } = this;
    const made = await Promise.all(inputs.map((input) => this.trace(input, code)));
    const traced = made.filter((each) => each !== undefined);
    const loaded = traced.flatMap((each) => this.filesLoadedBy(each)).filter((file) => this.load(file));
    if (loaded.length === 0) return traced;
    this.code = probedCode(this.hook, [...this.scripts.values()]);
    const isSame = JSON.stringify(this.code) === JSON.stringify(code);
    return isSame ? traced : this.traceAll(inputs);
  }

  private async trace(input: HookInput, { hook, files, refusals }: ProbedCode): Promise<Traced | undefined> {
    // A probe would put back a file that the input removes.
    const given = givenOf(input);
    const probed = Object.entries(files).filter(([file]) => given?.files?.[file] !== null);
    const run = await this.runner.trace(hook, input, Object.fromEntries(probed));
    if (!run) return undefined;
    for (const { file } of run.trace ?? []) this.traced.add(file);
    this.hasFailedProbe ||= run.stderr.includes("'hookproof_at' is not defined");
    const facts = factsIn(run.trace ?? []);
    const { decision, ignored } = readAnswer(this.hook, run);
    const reached = facts
      .flatMap((fact) => (fact.kind === 'refusal' ? (refusals[fact.index] ?? []) : []))
      .filter(({ isFilter }) => !isFilter || ignored || (decision && decision !== 'allow'));
    return { input, run, facts, places: placesIn(run.trace ?? []), reached };
  }

  /**
   * A script that `sh` runs logs nothing until it has its probes, so those that were started count too. A program of
   * the project's that never looks at a hook's input, such as `./mvnw`, is a check and no part of the hook.
   */
  private filesLoadedBy({ run, facts, input }: Traced): string[] {
    const { project, cwd } = this.runner.staging.pathsOf(input);
    const commands = facts.flatMap((fact) =>
      fact.kind === 'start' && !SOURCES.includes(fact.words[0] ?? '') ? [fact.words] : [],
    );
    const filesIn = (words: string[]): string[] =>
      words.flatMap((word) => pathWithin(project, posix.resolve(cwd, word)) ?? []);
    const named = filesIn(commands.flatMap((words) => words.slice(0, 3)));
    const isPart = (file: string): boolean =>
      !named.includes(file) ||
      file.startsWith('.claude/') ||
      SPEAKS_TO_CLAUDE.test(readText(file, this.runner.target.project) ?? '');
    const ran = [
      ...(run.trace ?? []).map(({ file }) => file),
      ...filesIn(commands.flatMap((words) => words.slice(0, 1))),
    ];
    return [...new Set(ran)].filter(isPart).sort();
  }

  /** Whether the file is new, and is code. */
  private load(file: string, known?: Script['language']): boolean {
    if (!file || this.scripts.has(file) || this.scripts.size >= MAX_SCRIPTS) return false;
    const text = readText(file, this.runner.target.project);
    const language = known ?? languageOfFile(file, text);
    if (text === undefined || text.length > MAX_SCRIPT_LENGTH || !language) return false;
    this.scripts.set(file, { file, text, language });
    return true;
  }
}
