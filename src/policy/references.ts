// The checks that no schema can make, because one part of a policy refers to another.

import { posix } from 'node:path';
import { callKey } from '../catalogue/calls.ts';
import { describeCall } from '../catalogue/describe.ts';
import { GUARD_IDS } from '../core/guard-ids.ts';
import { pathWithin } from '../core/paths.ts';
import { HOME, PROJECT_PATH, SPACED_PROJECT_PATH } from '../io/sandbox/types.ts';
import { toCall } from './call-syntax.ts';
import { LIMITS } from './limits.ts';
import { type PolicyProblem, unknownName } from './problems.ts';
import { BUDGET_KEYS, type WrittenGuard, type WrittenPolicy, type WrittenSettings } from './schema.ts';
import type { KnownRule } from './types.ts';
import type { YamlPath } from './yaml.ts';

export function* referenceProblems(
  policy: WrittenPolicy,
  rules: readonly KnownRule[],
  inheritedGuards: string[],
): Iterable<PolicyProblem> {
  const overrides = policy.overrides ?? [];
  const common = [...GUARD_IDS, ...inheritedGuards, ...definedIn(policy)];
  const anywhere = [...new Set([...common, ...overrides.flatMap(definedIn)])];
  if ([policy, ...overrides].flatMap(definedIn).length > LIMITS.guards) {
    yield { path: ['guards'], part: 'key', message: `a policy may define ${LIMITS.guards} guards at most.` };
    return;
  }

  yield* settingsProblems(policy, [], common, anywhere);
  for (const [index, override] of overrides.entries()) {
    yield* settingsProblems(override, ['overrides', index], [...common, ...definedIn(override)], anywhere);
  }

  const loosenable = loosenableKeys(anywhere, rules);
  for (const [index, key] of (policy['repositories-may-loosen'] ?? []).entries()) {
    if (!loosenable.includes(key))
      yield { path: ['repositories-may-loosen', index], message: unknownName('key', key, loosenable) };
  }

  for (const destination of Object.keys(policy.baseline?.files ?? {})) {
    if (isMachinePath(machinePath(destination))) continue;
    const message =
      "expected a path on a developer's machine, outside the project, such as /opt/acme/hooks or ~/.acme.";
    yield { path: ['baseline', 'files', destination], part: 'key', message };
  }
}

function definedIn({ guards = {} }: WrittenSettings): string[] {
  return Object.keys(guards).filter((id) => typeof guards[id] === 'object');
}

function* settingsProblems(
  settings: WrittenSettings,
  at: YamlPath,
  known: string[],
  anywhere: string[],
): Iterable<PolicyProblem> {
  for (const [id, guard] of Object.entries(settings.guards ?? {})) {
    const path = [...at, 'guards', id];
    if (typeof guard === 'object') yield* definitionProblems(id, guard, path);
    else if (!known.includes(id)) yield { path, part: 'key', message: unknownName('guard', id, known) };
  }
  for (const [index, { guard }] of (settings.waivers ?? []).entries()) {
    if (guard && !anywhere.includes(guard))
      yield { path: [...at, 'waivers', index, 'guard'], message: unknownName('guard', guard, anywhere) };
  }
}

function* definitionProblems(
  id: string,
  { stop, spellings = [], allow = [] }: WrittenGuard,
  path: YamlPath,
): Iterable<PolicyProblem> {
  if (!/^\p{L}[\p{L}\p{M}\p{N}_-]{0,63}$/u.test(id)) {
    yield {
      path,
      part: 'key',
      message: "a guard's name is up to 64 letters, digits, `-` and `_`, such as `prod-database`.",
    };
  }
  const stopped = new Set([...stop, ...spellings].map(toCall).map(callKey));
  for (const [index, call] of allow.map(toCall).entries()) {
    if (stopped.has(callKey(call)))
      yield {
        path: [...path, 'allow', index],
        message: `${JSON.stringify(describeCall(call))} is both stopped and allowed.`,
      };
  }
}

function loosenableKeys(guards: string[], rules: readonly KnownRule[]): string[] {
  const ruleIds = rules.map(({ id }) => id);
  const groups = { guards, rules: ruleIds, waivers: ruleIds, budgets: BUDGET_KEYS };
  const members = Object.entries(groups).flatMap(([group, names]) => names.map((name) => `${group}.${name}`));
  return [
    'applies-to',
    'fail-on',
    'prompt-stops',
    'fail-closed',
    'exclude',
    'contact',
    ...Object.keys(groups),
    ...members,
  ];
}

export function machinePath(written: string): string {
  return posix.normalize(written.replace(/^(~|\$HOME)(?=\/)/, HOME)).replace(/\/$/, '');
}

/** A baseline that could write into the project would change what is being audited. */
function isMachinePath(path: string): boolean {
  const overlaps = (folder: string): boolean =>
    pathWithin(folder, path) !== undefined || pathWithin(path, folder) !== undefined;
  return /^\/\P{Cc}+$/u.test(path) && ![PROJECT_PATH, SPACED_PROJECT_PATH, '/proc', '/sys', '/dev'].some(overlaps);
}
