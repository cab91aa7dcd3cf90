import type { Guard } from '../catalogue/types.ts';
import { PLATFORMS } from '../core/conditions.ts';
import { digest } from '../core/text/digest.ts';
import { namesCall, toCall } from './call-syntax.ts';
import { problemsError, validate } from './problems.ts';
import { machinePath, referenceProblems } from './references.ts';
import { policySchema, type WrittenGuard, type WrittenSettings } from './schema.ts';
import type { KnownRule, PolicyFile, Setting } from './types.ts';
import { readYaml, type YamlFile, type YamlPath } from './yaml.ts';

/** Reads a policy, or nothing from an empty file. Problems are thrown as one UserError, each with its line. */
export function parsePolicy(
  text: string,
  file: string,
  rules: readonly KnownRule[],
  inheritedGuards: string[] = [],
): PolicyFile | undefined {
  const yaml = readYaml(text, file);
  if (yaml.data === null) return undefined;
  const written = validate(policySchema(rules), yaml);
  const problems = [...referenceProblems(written, rules, inheritedGuards)];
  if (problems.length > 0) throw problemsError(problems, yaml);

  const { overrides = [], baseline, 'repositories-may-loosen': mayLoosen } = written;
  return {
    digest: digest(written),
    settings: settingsOf(written, [], yaml),
    overrides: overrides.map(({ repositories = [], topics = [], ...settings }, index) => ({
      repositories,
      topics: topics.map((topic) => topic.toLowerCase()),
      settings: settingsOf(settings, ['overrides', index], yaml),
      location: yaml.locate(['overrides', index]),
    })),
    mayLoosen: mayLoosen && { keys: mayLoosen, location: yaml.locate(['repositories-may-loosen'], 'key') },
    baseline: baseline && {
      settings: baseline.settings,
      plugins: baseline.plugins ?? [],
      files: Object.fromEntries(Object.entries(baseline.files ?? {}).map(([to, from]) => [machinePath(to), from])),
      location: yaml.locate(['baseline'], 'key'),
    },
  };
}

const SINGLE_VALUES = {
  'applies-to': 'appliesTo',
  'fail-on': 'failOn',
  'prompt-stops': 'promptStops',
  'fail-closed': 'failClosed',
  contact: 'contact',
};
const BUDGETS = { 'hook-ms': 'hookMs', 'call-ms': 'callMs', 'timeout-share': 'timeoutShare' };

function settingsOf(written: WrittenSettings, at: YamlPath, yaml: YamlFile): Setting[] {
  const { guards = {}, rules = {}, budgets = {}, waivers = [], scenarios = [], projects = [], ...rest } = written;
  const settings: Setting[] = [];
  const add = (path: YamlPath, change: Setting['change'], key = path.join('.')): void => {
    settings.push({ key, change, location: yaml.locate([...at, ...path], 'key') });
  };

  for (const [key, field] of Object.entries(SINGLE_VALUES)) {
    if (key in rest) add([key], { [field]: rest[key as keyof typeof SINGLE_VALUES] });
  }
  const { platforms } = rest;
  // Linux is where hooks really run, so it is always tried.
  if (platforms)
    add(['platforms'], { platforms: PLATFORMS.filter((each) => each === 'linux' || platforms.includes(each)) });
  for (const [key, value] of Object.entries(budgets)) {
    add(['budgets', key], { budgets: { [BUDGETS[key as keyof typeof BUDGETS]]: value } });
  }
  for (const [id, guard] of Object.entries(guards)) {
    if (typeof guard === 'object') add(['guards', id], { ownGuards: [toGuard(id, guard)] });
    const level = typeof guard === 'object' ? guard.level : guard;
    if (level) add(['guards', id], { guards: { [id]: level } });
  }
  for (const [rule, severity] of Object.entries(rules)) add(['rules', rule], { severities: { [rule]: severity } });
  for (const [index, waiver] of waivers.entries()) {
    const location = yaml.locate([...at, 'waivers', index], 'key');
    add(['waivers', index], { waivers: [{ ...waiver, location }] }, `waivers.${waiver.rule}`);
  }
  const located = scenarios.map((each, index) => ({ ...each, location: yaml.locate([...at, 'scenarios', index]) }));
  add(['scenarios'], {
    scenarios: located.flatMap(({ event, expect, location, ...call }) =>
      event ? [] : { call: toCall(call), expect, location },
    ),
    eventScenarios: located.flatMap(({ event, fields, expect, location, ...rest }) => {
      const input = namesCall(rest) ? { call: toCall(rest), fields } : { given: rest.given, fields };
      return event ? { event, input, expect, location } : [];
    }),
  });
  add(['projects'], { projects });
  add(['exclude'], { exclude: rest.exclude });
  return settings;
}

function toGuard(
  id: string,
  { covers, stop, spellings = [], allow = [], 'deny-rules': denyRules = [] }: WrittenGuard,
): Guard {
  return {
    id,
    covers: covers ?? `making the calls of the guard ${id}`,
    core: stop.map(toCall),
    spellings: spellings.map(toCall),
    harmless: allow.map(toCall),
    denyRules,
  };
}
