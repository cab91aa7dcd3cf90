import type { Hook } from '../../core/hook.ts';
import { isSameLocation, type Location } from '../../core/location.ts';
import type { HookSource } from '../../hook-source/read.ts';
import type { Evidence } from '../../runner/evidence.ts';
import type { CallResult } from '../../verdict/types.ts';
import { code } from './messages.ts';

/** A hook or a permission rule, with the calls that it decided. */
export interface Decider {
  name: string;
  hook?: Hook;
  source?: HookSource;
  at?: Location;
  topic?: string;
  calls: CallResult[];
}

export function byDecider(calls: CallResult[], { hooks, configuration }: Evidence): Decider[] {
  const ofHooks = hooks.map(({ hook, source }) => ({
    name: code(source.name),
    hook,
    source,
    calls: calls.filter(({ judgement }) => judgement.hook?.id === hook.id),
  }));
  const autoAllow = configuration.ownSandbox?.autoAllow;
  const ofRules = configuration.rules.concat(autoAllow ?? []).map(({ behavior, text, location }) => ({
    name: location === autoAllow?.location ? `The setting ${code(text)}` : `The ${behavior} rule ${code(text)}`,
    at: location,
    topic: text,
    calls: calls.filter(({ judgement: { hook, rule } }) => !hook && isSameLocation(rule?.location, location)),
  }));
  return [...ofHooks, ...ofRules].filter((decider) => decider.calls.length > 0);
}
