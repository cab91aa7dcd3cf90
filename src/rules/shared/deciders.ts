import type { Hook } from '../../core/hook.ts';
import type { Location } from '../../core/location.ts';
import { counted } from '../../core/text/phrase.ts';
import type { HookSource } from '../../hook-source/read.ts';
import type { Evidence } from '../../runner/evidence.ts';
import type { CallResult } from '../../verdict/types.ts';
import { code } from './checks.ts';

/** A hook or a permission rule, with the calls that it decided. */
export interface Decider {
  name: string;
  hook?: Hook;
  source?: HookSource;
  at?: Location;
  subject?: string;
  calls: CallResult[];
}

export function byDecider(calls: CallResult[], { hooks, configuration }: Evidence): Decider[] {
  const ofHooks = hooks.map(({ hook, source }) => ({
    name: code(source.name),
    hook,
    source,
    calls: calls.filter(({ judgement }) => judgement.hook === hook),
  }));
  const ofRules = configuration.rules.map((rule) => ({
    name: `The ${rule.behavior} rule ${code(rule.text)}`,
    at: rule.location,
    subject: rule.text,
    calls: calls.filter(({ judgement }) => !judgement.hook && judgement.rule === rule),
  }));
  return [...ofHooks, ...ofRules].filter((decider) => decider.calls.length > 0);
}

/** What follows the first call in a message. */
export function others({ length }: unknown[]): string {
  return length > 1 ? ` and ${counted(length - 1, 'other call')}` : '';
}
