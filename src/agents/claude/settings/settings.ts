import type { Hook } from '../../../core/hook.ts';
import { isRecord } from '../../../core/json.ts';
import { EVENTS } from '../hooks/events.ts';
import { parseRule } from '../permissions/rule-syntax.ts';
import { describeValue, type Misfit, misfit } from '../shapes.ts';
import type { PermissionRule, SettingsProblem } from '../types.ts';
import type { Document, Path } from './document.ts';
import { type Fault, HookEntries, isGuardEvent, type Origin } from './hook-entries.ts';
import { enforceLimit } from './limits.ts';
import { STRICT_INNER_KEYS, STRICT_KEYS } from './settings-keys.ts';

const MAX_SKIPPED_RULES = 100;

/** What one file adds to a configuration. */
export interface Source {
  document: Document;
  /** The file's keys, or none if it is dropped. */
  values: Record<string, unknown>;
  hooks: Hook[];
  rules: PermissionRule[];
  problems: SettingsProblem[];
}

export function readSettings(document: Document, origin: Origin): Source {
  const values = isRecord(document.value) ? document.value : {};
  const { rules, faults } = readRules(document, values.permissions);
  return assemble(document, origin, rules, [...keyFaults(document, values), ...faults]);
}

/** A file of which only `hooks` matters: a plugin's, or the front matter of a skill or agent. */
export function readHooksFile(document: Document, origin: Origin, faults: Fault[] = []): Source {
  return assemble(document, origin, [], faults);
}

function assemble(document: Document, origin: Origin, rules: PermissionRule[], others: Fault[]): Source {
  const values = isRecord(document.value) ? document.value : {};
  const entries = new HookEntries(document, ['hooks'], origin, values.hooks);
  const strays = strayEvents(values, []).slice(0, 10);
  const strayHooks = strays.flatMap(({ root, event, groups }) =>
    new HookEntries(document, root, origin, { [event]: groups }).hooks.map((hook) => ({
      ...inactive(hook),
      id: hook.id.replace('#', `#${root.join('.')}.`),
    })),
  );
  const strayFaults = strays.map(({ root, event }) => ({
    why: `"${event}" stands ${root.length > 0 ? `under "${root.join('.')}"` : 'at the top level'}`,
    fix: 'Move it directly under "hooks", or remove it.',
    location: document.locate([...root, event], 'key'),
    fatal: isGuardEvent(event),
    event,
  }));

  // Managed settings lose only the part that is wrong.
  const isForgiven = origin.origin === 'baseline' && origin.pluginRoot === undefined;
  const found = [...rootFaults(document), ...others, ...strayFaults, ...entries.faults];
  const faults = document.syntaxError
    ? [{ ...document.syntaxError, fatal: true }]
    : found.map((fault) => (isForgiven ? { ...fault, fatal: false } : fault));
  const hooks = [...entries.hooks, ...strayHooks];
  const isExplained = ({ kind, event }: SettingsProblem): boolean =>
    kind === 'unknown-event' && strays.some(({ root }) => root[1] === event);
  const problems = [
    ...faults.map((fault) => problemOf(fault, document)),
    ...entries.problems.filter((problem) => !isExplained(problem)),
  ];
  if (!faults.some(({ fatal }) => fatal)) return { document, values, hooks, rules, problems };
  return { document, values: {}, hooks: hooks.map(inactive), rules: [], problems };
}

/** Events with hooks that stand anywhere but directly under `hooks`. Further afield, only a guard's event is of note. */
function strayEvents(value: unknown, root: Path): { root: Path; event: string; groups: unknown }[] {
  if (typeof value !== 'object' || value === null || root[0] === 'env') return [];
  const isTable = root.length === 1 && root[0] === 'hooks';
  const isNearby = root.every((step) => step === 'hooks');
  return Object.entries(value).flatMap(([key, groups]) => {
    const isStray = !isTable && (isNearby ? EVENTS.includes(key) : isGuardEvent(key));
    const isEmpty = groups === null || (Array.isArray(groups) && groups.length === 0);
    if (isStray) return isEmpty ? [] : { root, event: key, groups };
    return strayEvents(groups, [...root, Array.isArray(value) ? Number(key) : key]);
  });
}

export function inactive(hook: Hook): Hook {
  return { ...hook, active: 'never' };
}

function problemOf({ why, fatal, ...rest }: Fault, { file }: Document): SettingsProblem {
  const lost = file.endsWith('.md') ? `the hooks of ${file}` : `all of ${file}`;
  return fatal
    ? { kind: 'file-dropped', message: `Claude Code ignores ${lost}, because ${why}.`, ...rest }
    : { kind: 'entry-skipped', message: `Claude Code skips this entry, because ${why}.`, ...rest };
}

function rootFaults({ value, locate }: Document): Fault[] {
  if (isRecord(value)) return [];
  const why = `it must hold an object, and holds ${describeValue(value)}`;
  return [{ why, fix: 'Put the settings in one object: { … }.', location: locate([]), fatal: true }];
}

function keyFaults(document: Document, values: Record<string, unknown>): Fault[] {
  const faultAt = (parent: string[], wrong: Misfit | undefined): Fault[] => {
    if (!wrong) return [];
    const why = parent.length > 0 ? `under "${parent.join('.')}", ${wrong.why}` : wrong.why;
    const location = document.locate([...parent, wrong.key], 'key');
    return [{ why, fix: `Set "${wrong.key}" to ${wrong.expected}.`, location, fatal: true }];
  };
  const inner = Object.entries(STRICT_INNER_KEYS).flatMap(([key, { shapes, required }]) => {
    const path = key.split('.');
    const value = path.reduce<unknown>((parent, step) => (isRecord(parent) ? parent[step] : undefined), values);
    return isRecord(value) ? faultAt(path, misfit(value, shapes, required)) : [];
  });
  return [...faultAt([], misfit(values, STRICT_KEYS)), ...inner];
}

function readRules(document: Document, permissions: unknown): { rules: PermissionRule[]; faults: Fault[] } {
  const rules: PermissionRule[] = [];
  const faults: Fault[] = [];
  for (const behavior of ['deny', 'ask', 'allow'] as const) {
    const texts: unknown = isRecord(permissions) ? permissions[behavior] : undefined;
    if (!Array.isArray(texts)) continue;
    enforceLimit('permission rules', rules.length + texts.length, document.file);
    for (const [index, text] of texts.entries()) {
      const location = document.locate(['permissions', behavior, index]);
      enforceLimit('characters in one rule', String(JSON.stringify(text)).length, document.file);
      const parsed = parseRule(text);
      if ('tool' in parsed) rules.push({ behavior, text, ...parsed, location });
      else if (faults.length < MAX_SKIPPED_RULES)
        faults.push({
          ...parsed,
          why: `the ${behavior} rule ${describeValue(text)} ${parsed.why}`,
          location,
          fatal: false,
        });
    }
  }
  return { rules, faults };
}
