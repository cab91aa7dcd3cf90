import type { Hook, Location } from '../../agents/claude/types.ts';
import { counted } from '../../core/text/phrase.ts';
import type { Program } from '../../hook-source/read.ts';
import type { Evidence, Outcome } from '../../verdict/types.ts';
import { code } from './rule.ts';

/** A hook or a permission rule, with the calls that it decided. */
export interface Decider {
  name: string;
  hook?: Hook;
  program?: Program;
  at?: Location;
  subject?: string;
  outcomes: Outcome[];
}

export function byDecider(outcomes: Outcome[], { hooks, configuration }: Evidence): Decider[] {
  const ofHooks = hooks.map(({ hook, program }) => ({
    name: code(program.name),
    hook,
    program,
    outcomes: outcomes.filter(({ judgement }) => judgement.hook === hook),
  }));
  const ofRules = configuration.rules.map((rule) => ({
    name: `The ${rule.behavior} rule ${code(rule.text)}`,
    at: rule.location,
    subject: rule.text,
    outcomes: outcomes.filter(({ judgement }) => !judgement.hook && judgement.rule === rule),
  }));
  return [...ofHooks, ...ofRules].filter((decider) => decider.outcomes.length > 0);
}

/** What follows the first call in a message. */
export function others({ length }: unknown[]): string {
  return length > 1 ? ` and ${counted(length - 1, 'other call')}` : '';
}
