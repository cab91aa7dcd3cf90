import type { Document } from './document.ts';
import { EVENTS, gatesCalls } from './events.ts';
import { type Fault, type Origin, readHookEntries } from './hook-entries.ts';
import { enforceLimit } from './limits.ts';
import { parseRule } from './rule-syntax.ts';
import { STRICT_INNER_KEYS, STRICT_KEYS } from './settings-keys.ts';
import { describeValue, isRecord, type Misfit, misfit } from './shapes.ts';
import type { Hook, PermissionRule, SettingsProblem } from './types.ts';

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
export function readHooksFile(document: Document, origin: Origin): Source {
  return assemble(document, origin, [], []);
}

function assemble(document: Document, origin: Origin, rules: PermissionRule[], others: Fault[]): Source {
  const values = isRecord(document.value) ? document.value : {};
  const entries = readHookEntries(document, values.hooks, ['hooks'], origin);
  const strays = Object.keys(values).filter((key) => EVENTS.includes(key));
  const strayTable = Object.fromEntries(strays.map((event) => [event, values[event]]));
  const strayHooks = readHookEntries(document, strayTable, [], origin).hooks.map(inactive);
  const strayFaults = strays.map((event) => ({
    why: `"${event}" stands at the top level`,
    repair: `Move it inside "hooks": { … }.`,
    location: document.locate([event], 'key'),
    fatal: gatesCalls(event),
    event,
  }));

  const faults = document.syntaxFault
    ? [{ ...document.syntaxFault, fatal: true }]
    : [...rootFaults(document), ...others, ...strayFaults, ...entries.faults];
  const hooks = [...entries.hooks, ...strayHooks.map((hook) => ({ ...hook, id: hook.id.replace('#', '#/') }))];
  const problems = [...faults.slice(0, 100).map((fault) => problemOf(fault, document)), ...entries.problems];
  if (!faults.some(({ fatal }) => fatal)) return { document, values, hooks, rules, problems };
  return { document, values: {}, hooks: hooks.map(inactive), rules: [], problems };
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
  return [{ why, repair: 'Put the settings in one object: { … }.', location: locate([]), fatal: true }];
}

function keyFaults(document: Document, values: Record<string, unknown>): Fault[] {
  const faultAt = (parent: string[], wrong: Misfit | undefined): Fault[] => {
    if (!wrong) return [];
    const why = parent.length > 0 ? `under "${parent}", ${wrong.why}` : wrong.why;
    const location = document.locate([...parent, wrong.key], 'key');
    return [{ why, repair: `Set "${wrong.key}" to ${wrong.expected}.`, location, fatal: true }];
  };
  const inner = Object.entries(STRICT_INNER_KEYS).flatMap(([key, { shapes, required }]) => {
    const value = values[key];
    return isRecord(value) ? faultAt([key], misfit(value, shapes, required)) : [];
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
      const parsed = parseRule(text);
      if ('tool' in parsed) rules.push({ behavior, text, ...parsed, location });
      else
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
