// Chooses the next inputs of a search: those nearest to a refusal that is not reached yet.

import { uniqueBy } from '../../core/collections.ts';
import type { Hook } from '../../core/hook.ts';
import { givenOf, inputKey } from '../../verdict/results.ts';
import type { HookInput } from '../../verdict/types.ts';
import type { Refusal } from '../refusals/probed-code.ts';
import type { Comparison, Fact } from './facts.ts';
import { flipsOf } from './flips.ts';
import { isMatch, withinLimit } from './matching.ts';
import { type Slot, slotsOf } from './slots.ts';
import { statesFor } from './states.ts';
import type { Surroundings } from './surroundings.ts';
import { viewOf } from './views.ts';

interface Lead {
  fact: Fact;
  /** What following it should bring about. */
  goal: string;
  cost: number;
  /** Worked out only for the leads that are followed. */
  inputs: HookInput[] | (() => Lead[]);
}

export interface Progress {
  refusals: Refusal[];
  isReached(refusal: Refusal): boolean;
}

/** In the units of a flip's cost, where 1 is about twice the distance. */
const COSTS = {
  state: 1,
  mention: 2.5,
  toMismatch: 2,
  goalSeen: 2,
  leadsToReached: 3,
  noneBelow: 5,
  retry: 1.2,
  depth: 0.3,
};
const MAX_FACTS = 600;

export class Frontier {
  /** The inputs that took a new path, and those aimed at a text that the hook found empty. */
  readonly explored: HookInput[] = [];
  private leads: Lead[] = [];
  private readonly seen = new Set<string>();
  private readonly tried = new Set<string>();
  private readonly attempts = new Map<string, number>();
  private hasTimedOut = false;

  constructor(
    private readonly hook: Hook,
    private readonly mentions: Fact[],
    private readonly reaches: (input: HookInput) => boolean,
  ) {}

  /** Takes in a run, and tells whether it did anything new. Only then is it worth building on. */
  add(input: HookInput, all: Fact[], places: string[], around: Surroundings): boolean {
    this.tried.add(inputKey({ input }));
    const facts = all.slice(0, MAX_FACTS);
    const comparisons = facts.filter((fact) => fact.kind === 'comparison');
    const outcomes = this.limited(() => comparisons.map((each) => isMatch(each, each.subject))) ?? [];
    const slots = slotsOf(input, this.hook, around.paths);
    const features = [
      ...places,
      ...outcomes.map((outcome, at) => goalOf(comparisons[at] as Comparison, outcome)),
      ...influences(comparisons, slots, around),
    ];
    const isNew = features.some((feature) => !this.seen.has(feature));
    for (const feature of features) this.seen.add(feature);
    if (isNew && this.attempts.size > 0 && !this.explored.includes(input)) this.explored.push(input);
    if (!isNew || input.scenario || input.condition?.kind === 'without') return isNew;

    const depth = COSTS.depth * Object.keys(givenOf(input) ?? {}).length;
    for (const [at, outcome] of outcomes.entries()) {
      const fact = comparisons[at] as Comparison;
      const lead = { fact, goal: goalOf(fact, !outcome), cost: depth + (outcome ? COSTS.toMismatch : 0) };
      const flips = (): Lead[] =>
        slots
          .flatMap((slot) => flipsOf(fact, comparisons, slot, around))
          .map(({ input, cost }) => ({ ...lead, cost: lead.cost + cost, inputs: [input] }));
      this.leads.push({ ...lead, inputs: flips });
    }
    for (const fact of [...facts, ...this.mentions]) {
      const cost = depth + (this.mentions.includes(fact) ? COSTS.mention : COSTS.state);
      const states = statesFor(fact, input, around).map((state, rank): Lead => {
        return { fact, goal: '', cost: cost + rank / 2, inputs: [state] };
      });
      this.leads.push(...states);
    }
    return true;
  }

  next(count: number, progress: Progress): HookInput[] {
    const chosen: HookInput[] = [];
    const distances = new Map<string, number>();
    const priorityOf = ({ fact, goal, cost }: Lead): number => {
      const place = placeOf(fact);
      if (!distances.has(place)) distances.set(place, distanceOf(fact, progress));
      const retries = COSTS.retry * Math.log2(1 + (this.attempts.get(place) ?? 0));
      return cost + retries + (distances.get(place) ?? 0) + (this.seen.has(goal) ? COSTS.goalSeen : 0);
    };
    while (chosen.length < count && this.leads.length > 0) {
      const priorities = this.leads.map(priorityOf);
      const best = priorities.reduce((least, each, at) => (each < (priorities[least] ?? 0) ? at : least), 0);
      const [{ fact, inputs }] = this.leads.splice(best, 1) as [Lead];
      if (!Array.isArray(inputs)) this.leads.push(...(this.limited(inputs) ?? []));
      else chosen.push(...inputs.filter((input) => this.take(input, fact)));
    }
    return chosen;
  }

  private take(input: HookInput, fact: Fact): boolean {
    const key = inputKey({ input });
    if (this.tried.has(key) || !this.reaches(input)) return false;
    this.tried.add(key);
    if (fact.kind === 'comparison' && fact.subject === '') this.explored.push(input);
    this.attempts.set(placeOf(fact), 1 + (this.attempts.get(placeOf(fact)) ?? 0));
    return true;
  }

  /** After one pattern that takes for ever, no more are matched. */
  private limited<Result>(work: () => Result): Result | undefined {
    const result = this.hasTimedOut ? undefined : withinLimit(work);
    this.hasTimedOut = result === undefined;
    return result;
  }
}

/** A state that gets one of its texts compared is progress, even if the comparison comes out as before. */
function influences(comparisons: Comparison[], slots: Slot[], { paths }: Surroundings): string[] {
  const known = uniqueBy(comparisons, placeOf).filter(({ subject }) => subject !== '');
  return known.flatMap((each) =>
    slots.flatMap((slot) => (viewOf(slot, each.subject, paths.project) ? `${placeOf(each)} ${slot.kind}` : [])),
  );
}

function placeOf({ file, line }: Fact): string {
  return `${file}:${line}`;
}

function goalOf(comparison: Comparison, outcome: boolean): string {
  return `${placeOf(comparison)} ${outcome} ${comparison.pattern}`;
}

function distanceOf({ file, line }: Fact, { refusals, isReached }: Progress): number {
  const below = refusals.filter((each) => each.file === file && each.line >= line);
  const open = below.find((each) => !isReached(each));
  const detour = below[0] && below[0] !== open && below[0].line - line < 6 ? COSTS.leadsToReached : 0;
  return detour + (open ? Math.min(COSTS.noneBelow, Math.log2(2 + open.line - line)) : COSTS.noneBelow);
}
