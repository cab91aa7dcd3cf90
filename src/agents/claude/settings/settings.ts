import type { Hook } from '../../../core/hook.ts';
import { isRecord } from '../../../core/json.ts';
import { EVENTS } from '../hooks/events.ts';
import { parseRule } from '../permissions/rule-syntax.ts';
import { describeValue } from '../shapes.ts';
import type { PermissionRule, SettingsProblem } from '../types.ts';
import type { Document, Path } from './document.ts';
import { HookEntries, type HookScope, isCriticalEvent, type ValidationError } from './hook-entries.ts';
import { enforceLimit } from './limits.ts';
import { keyErrors } from './settings-keys.ts';

const MAX_SKIPPED_RULES = 100;
const MAX_MISPLACED_EVENTS = 10;

/** What one file adds to a configuration. */
export interface SettingsFile {
  document: Document;
  /** The file's keys, or none if it is dropped. */
  values: Record<string, unknown>;
  hooks: Hook[];
  rules: PermissionRule[];
  problems: SettingsProblem[];
}

export function readSettings(document: Document, scope: HookScope): SettingsFile {
  const values = isRecord(document.value) ? document.value : {};
  const { rules, errors } = readRules(document, values.permissions);
  return assemble(document, scope, rules, [...keyErrors(document, values), ...errors]);
}

/** A file of which only `hooks` matters: a plugin's, or the front matter of a skill or agent. */
export function readHooksFile(document: Document, scope: HookScope, errors: ValidationError[] = []): SettingsFile {
  return assemble(document, scope, [], errors);
}

function assemble(
  document: Document,
  scope: HookScope,
  rules: PermissionRule[],
  others: ValidationError[],
): SettingsFile {
  const values = isRecord(document.value) ? document.value : {};
  const entries = new HookEntries(document, ['hooks'], scope, values.hooks);
  const misplaced = misplacedEvents(values, []).slice(0, MAX_MISPLACED_EVENTS);
  const misplacedHooks = misplaced.flatMap(({ root, event, groups }) =>
    new HookEntries(document, root, scope, { [event]: groups }).hooks.map((hook) => ({
      ...inactive(hook),
      id: hook.id.replace('#', `#${root.join('.')}.`),
    })),
  );
  const misplacedErrors = misplaced.map(({ root, event }) => ({
    why: `"${event}" stands ${root.length > 0 ? `under "${root.join('.')}"` : 'at the top level'}`,
    fix: 'Move it directly under "hooks", or remove it.',
    location: document.locate([...root, event], 'key'),
    fatal: isCriticalEvent(event),
    event,
  }));

  // Managed settings lose only the part that is wrong.
  const isManaged = scope.origin === 'baseline' && scope.pluginRoot === undefined;
  const found = [...rootErrors(document), ...others, ...misplacedErrors, ...entries.errors];
  const errors = document.syntaxError
    ? [{ ...document.syntaxError, fatal: true }]
    : found.map((error) => (isManaged ? { ...error, fatal: false } : error));
  const hooks = [...entries.hooks, ...misplacedHooks];
  const isExplained = ({ kind, event }: SettingsProblem): boolean =>
    kind === 'unknown-event' && misplaced.some(({ root }) => root[1] === event);
  const problems = [
    ...errors.map((error) => problemOf(error, document)),
    ...entries.problems.filter((problem) => !isExplained(problem)),
  ];
  if (!errors.some(({ fatal }) => fatal)) return { document, values, hooks, rules, problems };
  return { document, values: {}, hooks: hooks.map(inactive), rules: [], problems };
}

/** Events with hooks that are not directly under `hooks`. Under any other key, only a critical event counts. */
function misplacedEvents(value: unknown, root: Path): { root: Path; event: string; groups: unknown }[] {
  if (typeof value !== 'object' || value === null || root[0] === 'env') return [];
  const isTable = root.length === 1 && root[0] === 'hooks';
  const isNearby = root.every((step) => step === 'hooks');
  return Object.entries(value).flatMap(([key, groups]) => {
    const isMisplaced = !isTable && (isNearby ? EVENTS.includes(key) : isCriticalEvent(key));
    const isEmpty = groups === null || (Array.isArray(groups) && groups.length === 0);
    if (isMisplaced) return isEmpty ? [] : { root, event: key, groups };
    return misplacedEvents(groups, [...root, Array.isArray(value) ? Number(key) : key]);
  });
}

export function inactive(hook: Hook): Hook {
  return { ...hook, active: 'never' };
}

/** These messages, with each `why` in them, are part of stored fingerprints: new wording would make old findings look new. */
function problemOf({ why, fatal, ...rest }: ValidationError, { file }: Document): SettingsProblem {
  const lost = file.endsWith('.md') ? `the hooks of ${file}` : `all of ${file}`;
  return fatal
    ? { kind: 'file-dropped', message: `Claude Code ignores ${lost}, because ${why}.`, ...rest }
    : { kind: 'entry-skipped', message: `Claude Code skips this entry, because ${why}.`, ...rest };
}

function rootErrors({ value, locate }: Document): ValidationError[] {
  if (isRecord(value)) return [];
  const why = `it must hold an object, and holds ${describeValue(value)}`;
  return [{ why, fix: 'Put the settings in one object: { … }.', location: locate([]), fatal: true }];
}

function readRules(document: Document, permissions: unknown): { rules: PermissionRule[]; errors: ValidationError[] } {
  const rules: PermissionRule[] = [];
  const errors: ValidationError[] = [];
  for (const behavior of ['deny', 'ask', 'allow'] as const) {
    const texts: unknown = isRecord(permissions) ? permissions[behavior] : undefined;
    if (!Array.isArray(texts)) continue;
    enforceLimit('permission rules', rules.length + texts.length, document.file);
    for (const [index, text] of texts.entries()) {
      const location = document.locate(['permissions', behavior, index]);
      enforceLimit('characters in one rule', String(JSON.stringify(text)).length, document.file);
      const parsed = parseRule(text);
      if ('tool' in parsed) rules.push({ behavior, text, ...parsed, location });
      else if (errors.length < MAX_SKIPPED_RULES)
        errors.push({
          ...parsed,
          why: `the ${behavior} rule ${describeValue(text)} ${parsed.why}`,
          location,
          fatal: false,
        });
    }
  }
  return { rules, errors };
}
