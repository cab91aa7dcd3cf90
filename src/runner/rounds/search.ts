// Looks for an input that reaches each of a hook's refusals. Each traced run suggests the next.
import { canRefuse } from '../../agents/claude/hooks/reach.ts';
import { uniqueBy } from '../../core/collections.ts';
import type { Hook } from '../../core/hook.ts';
import { ownMessage, reactionOf } from '../../diagnose/reaction.ts';
import { failureOf, fakeableStart, isCheck, mayRunCheck, PASSED } from '../../diagnose/search/checks.ts';
import type { Fact } from '../../diagnose/search/facts.ts';
import { Frontier } from '../../diagnose/search/frontier.ts';
import { mentionsIn } from '../../diagnose/search/mentions.ts';
import { plainerThan } from '../../diagnose/search/plainer.ts';
import { withGiven } from '../../diagnose/search/slots.ts';
import type { Surroundings } from '../../diagnose/search/surroundings.ts';
import { blocks } from '../../verdict/answers.ts';
import { givenOf, inputKey, toolOf } from '../../verdict/results.ts';
import type { HookInput, HookResult } from '../../verdict/types.ts';
import type { RefusalEvidence } from '../evidence.ts';
import type { HookRunner } from '../hook-runner.ts';
import { sourceFilesOf } from '../source-files.ts';
import { type Traced, Tracer } from '../tracer.ts';
import { reachesHook } from './inputs.ts';

/** Fixed, so that the search takes the same course on any number of cores. */
const BATCH = 4;
const MAX_RUNS = { base: 24, forEachRefusal: 8, all: 160, withNothingNew: 32, slow: 4, toSimplify: 12 };
const SLOW_MS = 2000;
/** Of the hook's own time. */
const MAX_SEARCH_MS = 20_000;
const MAX_KNOWN = 40;
const MAX_FILES = 5000;
const MAX_EXPLORED = 4;
const MAX_CHECKS = 4;

export interface Found {
  refusals: RefusalEvidence[];
  /** Inputs that are worth an untouched run. */
  inputs: HookInput[];
  explored: HookInput[];
}

export class RefusalSearch {
  private readonly tracer: Tracer;
  private readonly frontier: Frontier;
  private readonly reachedBy = new Map<string, HookInput>();
  /** For each check that it runs, an input under which that fails, and one under which it passes. */
  private readonly checks = new Map<string, HookInput[]>();
  private readonly sources: string[];
  private readonly awaitsCheck: boolean;
  private runsWithNothingNew = 0;
  private readonly times: number[] = [];

  constructor(
    private readonly runner: HookRunner,
    private readonly hook: Hook,
  ) {
    const kinds = sourceFilesOf(runner.target.project);
    this.sources = [...kinds.map(([first = '']) => first), ...kinds.flat()].slice(0, MAX_FILES);
    this.awaitsCheck = canRefuse(hook.event) && mayRunCheck(runner.sourceOf(hook));
    this.tracer = new Tracer(runner, hook);
    this.frontier = new Frontier(hook, mentionsIn(runner.sourceOf(hook)), reachesHook(hook));
  }

  private get isDone(): boolean {
    const isCovered = this.tracer.refusals.every(({ key, isUntraced }) => isUntraced || this.reachedBy.has(key));
    return this.isOutOfTime || (isCovered && (this.checks.size > 0 || !this.awaitsCheck));
  }

  private get isOutOfTime(): boolean {
    const spentMs = this.times.reduce((sum, ms) => sum + ms, 0);
    return spentMs > MAX_SEARCH_MS || this.times.filter((ms) => ms > SLOW_MS).length >= MAX_RUNS.slow;
  }

  /** `everyday` is work that reaches the hook, and `results` are the runs made so far. */
  async run(everyday: HookInput[], results: HookResult[], ordinary: HookResult[]): Promise<void> {
    if (!canRefuse(this.hook.event) && (this.isDone || results.some(({ run }) => run?.ending === 'cut-off'))) return;
    // The first runs also show which files the hook loads, and so what there is to find.
    await this.tryAll(uniqueBy(everyday, ({ call }) => call?.tool));
    await this.takeIn(results, ordinary);
    const known = new Set(this.reachedBy.keys());
    await this.explore();
    await this.simplify(known);
  }

  /** Traces one input for each different reaction. */
  async takeIn(results: HookResult[], ordinary: HookResult[]): Promise<void> {
    const reacting = results.filter(
      (result) => reactionOf(result, ordinary) !== 'none' || (result.input.scenario && blocks(result)),
    );
    const distinct = uniqueBy(reacting, (result) => `${toolOf(result)} ${result.run?.exitCode} ${ownMessage(result)}`);
    const inputs = distinct.slice(0, MAX_KNOWN).map(({ input }) => input);
    while (inputs.length > 0 && !this.isDone) await this.tryAll(inputs.splice(0, BATCH));
  }

  private async explore(): Promise<void> {
    const { base, forEachRefusal, all, withNothingNew } = MAX_RUNS;
    const limit = (): number => Math.min(all, base + forEachRefusal * this.tracer.refusals.length);
    const isReached = ({ key }: { key: string }): boolean => this.reachedBy.has(key);
    this.runsWithNothingNew = 0;
    for (let runs = 0; !this.isDone && runs < limit() && this.runsWithNothingNew < withNothingNew; runs += BATCH) {
      const inputs = this.frontier.next(BATCH, { refusals: this.tracer.refusals, isReached });
      if ((await this.tryAll(inputs)) === 0) break;
    }
  }

  /** The inputs for the `known` refusals are plain already. */
  private async simplify(known: Set<string>): Promise<void> {
    const found = [...this.reachedBy].filter(([key, input]) => !known.has(key) && !input.condition);
    const tries = found.flatMap(([key, input]) => plainerThan(input).map((plainer) => ({ key, plainer })));
    const chosen = this.isOutOfTime ? [] : tries.slice(0, MAX_RUNS.toSimplify);
    const traced = await this.tracer.traceAll(chosen.map(({ plainer }) => plainer));
    for (const { key, plainer } of chosen.toReversed()) {
      const reached = traced.find(({ input }) => input === plainer)?.reached;
      if (reached?.some((each) => each.key === key)) this.reachedBy.set(key, plainer);
    }
  }

  /** Gives the number of runs made. */
  private async tryAll(inputs: HookInput[]): Promise<number> {
    const traced = await this.tracer.traceAll(inputs);
    for (const each of traced) this.learn(each);
    return traced.length;
  }

  found(): Found {
    const refusals = this.tracer.refusals.map((each) => {
      const isUntraced = each.isUntraced || !this.tracer.canTrace(each.file);
      return { ...each, isUntraced, reachedBy: this.reachedBy.get(each.key) };
    });
    const reaching = refusals.flatMap(({ reachedBy }) => reachedBy ?? []);
    const inputs = [...reaching, ...[...this.checks.values()].slice(0, MAX_CHECKS).flat()];
    const wellFormed = inputs.filter(isWellFormed);
    return {
      refusals: refusals.filter(({ isRemark }) => !isRemark),
      inputs: uniqueBy(wellFormed, (input) => inputKey({ input })),
      explored: this.frontier.explored.filter(isWellFormed).slice(-MAX_EXPLORED),
    };
  }

  private learn({ input, run, facts, places, reached }: Traced): void {
    this.times.push(run.ms);
    const { staging, target } = this.runner;
    const around: Surroundings = {
      paths: staging.pathsOf(input),
      files: target.project,
      sources: this.sources,
      source: this.sources[0] ?? 'src/index.js',
      ownFiles: this.tracer.files,
      functions: this.tracer.shellFunctions,
    };
    const isNew = this.frontier.add(input, facts, places, around);
    this.runsWithNothingNew = isNew ? 0 : this.runsWithNothingNew + 1;
    const newly = reached.filter(({ key }) => !this.reachedBy.has(key));
    for (const { key } of newly) this.reachedBy.set(key, input);
    // A refusal that an absent program brought about is observed only once that program is there, and fails.
    const isDueToAbsence = newly.some(({ isRemark }) => !isRemark) && run.wanted !== undefined;
    if (canRefuse(this.hook.event)) this.noteChecks(input, facts, around, isDueToAbsence);
  }

  /** A hook may also refuse with no line of its own, by ending as a check does. */
  private noteChecks(input: HookInput, facts: Fact[], around: Surroundings, anyCommand: boolean): void {
    if (input.scenario || input.condition || givenOf(input)?.commands || givenOf(input)?.env) return;
    for (const { words } of facts.filter((fact) => fact.kind === 'start')) {
      const start = fakeableStart(words, around);
      if (!start || !(anyCommand || isCheck(start, words)) || this.checks.has(start)) continue;
      // The checks before it have to pass, or it may not be run.
      const earlier = Object.fromEntries([...this.checks.keys()].map((each) => [each, PASSED]));
      const outcomes = [failureOf(start, around.files), PASSED];
      this.checks.set(
        start,
        outcomes.map((outcome) => withGiven(input, { commands: { ...earlier, [start]: outcome } })),
      );
    }
  }
}

function isWellFormed({ scenario, condition }: HookInput): boolean {
  return !scenario && !condition;
}
