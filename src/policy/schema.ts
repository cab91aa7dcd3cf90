// The policy file's format. scripts/schemas.ts publishes it as schemas/policy.schema.json.
import * as z from 'zod';
import { EVENTS, gatesCalls, isToolEvent } from '../agents/claude/hooks/events.ts';
import { VERDICTS } from '../core/call.ts';
import { PLATFORMS } from '../core/conditions.ts';
import { type RuleId, SEVERITIES } from '../core/finding.ts';
import { GUARD_IDS } from '../core/guard-ids.ts';
import { callKeys, checkCall, namesCall } from './call-syntax.ts';
import { LIMITS } from './limits.ts';
import { type KnownRule, LEVELS } from './types.ts';
import {
  contact,
  date,
  listOf,
  milliseconds,
  oneOf,
  orEmpty,
  projectPath,
  relativePath,
  share,
  text,
  version,
  yesOrNo,
} from './values.ts';

function optionalKeys<Key extends string, Value extends z.ZodType>(keys: readonly Key[], value: Value) {
  return Object.fromEntries(keys.map((key) => [key, value.optional()])) as Record<Key, z.ZodOptional<Value>>;
}

const level = oneOf(LEVELS).meta({
  id: 'level',
  description: '`required` demands the core calls, and `strict` every spelling.',
});
const severity = oneOf([...SEVERITIES, 'off']).meta({ id: 'severity' });
const calls = listOf(callKeys.superRefine(checkCall).meta({ id: 'call' }), LIMITS.calls);

const ownGuard = z
  .strictObject({
    level: level.optional(),
    covers: text.describe('What it keeps Claude Code from doing, such as "destroying infrastructure".').optional(),
    stop: calls
      .describe('Calls that must be stopped.')
      .refine((list) => list.length > 0, 'a guard needs at least one call under `stop`.'),
    spellings: calls.describe('Further calls, which `strict` demands.').optional(),
    allow: calls.describe('Safe calls that must not be stopped.').optional(),
    'deny-rules': listOf(text, LIMITS.calls)
      .describe('Permission rules that stop the calls, offered as the fix.')
      .optional(),
  })
  .meta({ id: 'guard' });

const guardNames = z.object(optionalKeys(GUARD_IDS, level)).catchall(z.union([level, ownGuard]));

function waiver(ruleIds: RuleId[]) {
  return z
    .strictObject({
      rule: oneOf(ruleIds),
      repository: text.describe('Only in this repository; `*` stands for any text.').optional(),
      guard: text.describe('Only findings about this guard.').optional(),
      file: relativePath.describe('Only findings in this file; `*` stands for any text.').optional(),
      reason: text.describe('Shown in every report.'),
      expires: date.describe('The last day on which it holds, in UTC.'),
    })
    .meta({ id: 'waiver' });
}

const scenario = callKeys
  .extend({
    event: z.enum(EVENTS).describe('The event whose hooks are tried, if not those that decide a call.').optional(),
    fields: z.record(z.string(), z.unknown()).describe("Fields of the event's payload, such as `prompt`.").optional(),
    expect: oneOf(z.enum(VERDICTS).exclude(['unverified']).options as ['blocked', 'asked', 'approved', 'passed']),
  })
  .superRefine((written, context) => {
    const { event, fields, expect } = written;
    const reject = (key: string, message: string): void => context.addIssue({ code: 'custom', message, path: [key] });
    if (!event || isToolEvent(event)) checkCall(written, context);
    else if (namesCall(written)) reject('event', `${event} comes with no call.`);
    if (!event && fields) reject('fields', '`fields` goes with `event`.');
    if (event && gatesCalls(event)) reject('event', 'a call is judged by all that decides it. Leave `event` out.');
    if (event && expect !== 'blocked' && expect !== 'passed') reject('expect', 'an event is `blocked` or `passed`.');
  })
  .meta({ id: 'scenario' });

const platforms = listOf(oneOf(PLATFORMS), LIMITS.calls).refine(
  (list) => list.length > 0,
  'name at least one platform.',
);

const budgets = z.strictObject({
  'hook-ms': milliseconds.describe('The longest that one hook may hold up a call. Default: 3000.').optional(),
  'call-ms': milliseconds.describe('The longest that all hooks together may.').optional(),
  'timeout-share': share.describe('The share of its timeout that a hook may use. Default: 0.5.').optional(),
});

/** The keys that an override can set too. */
function settings(ruleIds: RuleId[]) {
  return z
    .strictObject({
      'applies-to': oneOf(['claude-users', 'all']).describe(
        '`claude-users` have .claude/, CLAUDE.md, a nested project or a plugin with hooks.',
      ),
      'fail-on': oneOf(['any', 'new']).describe('With `new`, errors that the base has too do not fail.'),
      'prompt-stops': yesOrNo.describe('Whether a forced prompt counts as stopping a call. Default: true.'),
      'fail-closed': yesOrNo.describe('Whether guards must block input that they cannot read. Default: false.'),
      contact: contact.describe(
        'Whom to ask about a finding, or a help link. Shown in comments, issues and the terminal.',
      ),
      platforms: platforms.describe('Where developers run Claude Code. Default: linux and macos.'),
      guards: orEmpty(guardNames).meta({
        id: 'guards',
        description: 'Levels for the built-in guards, and guards of your own.',
      }),
      rules: orEmpty(z.strictObject(optionalKeys(ruleIds, severity))).meta({
        id: 'rules',
        description: 'Severities. Errors fail the check.',
      }),
      budgets: orEmpty(budgets),
      waivers: listOf(waiver(ruleIds), LIMITS.waivers).describe('Findings that fail nothing, until a date.'),
      scenarios: listOf(scenario, LIMITS.calls).describe('Calls and events, each with the verdict that it must get.'),
      projects: listOf(projectPath, LIMITS.calls).describe(
        'Folders that must hold the guards, with or without settings of their own.',
      ),
      exclude: listOf(projectPath, LIMITS.calls).describe(
        'Folders, such as fixtures and templates, whose nested projects and plugins are not audited. `*` stands for any text.',
      ),
    })
    .partial();
}

type Settings = ReturnType<typeof settings>;

function override(common: Settings) {
  return common
    .extend({
      repositories: listOf(text, LIMITS.waivers).describe('Names, in which `*` stands for any text.').optional(),
      topics: listOf(text, LIMITS.overrides).optional(),
    })
    .refine(
      ({ repositories = [], topics = [] }) => repositories.length + topics.length > 0,
      'an override needs `repositories` or `topics`.',
    );
}

const baseline = z.strictObject({
  settings: relativePath.describe('The managed settings file, relative to this policy.').optional(),
  files: orEmpty(z.record(z.string(), relativePath))
    .describe("For a path on a developer's machine, the file or folder to put there.")
    .optional(),
  plugins: listOf(relativePath, LIMITS.guards).describe('Folders of plugins that are enabled everywhere.').optional(),
});

function policy(common: Settings) {
  return common
    .extend({
      $schema: z.string().optional(),
      version: version.optional(),
      baseline: orEmpty(baseline).describe('What the organisation deploys to every machine.').optional(),
      overrides: listOf(override(common), LIMITS.overrides)
        .describe('Settings for some repositories. Later ones win.')
        .optional(),
      'repositories-may-loosen': listOf(text, LIMITS.overrides)
        .describe("Keys that a repository's own file may loosen, such as `waivers` or `rules.slow-hook`.")
        .optional(),
    })
    .meta({ title: 'hookproof policy' });
}

type PolicySchema = ReturnType<typeof policy>;

/** Building a schema takes longer than checking a file with it, and a scan checks one file for each repository. */
const built = new WeakMap<readonly KnownRule[], PolicySchema>();

export function policySchema(rules: readonly KnownRule[]): PolicySchema {
  const schema = built.get(rules) ?? policy(settings(rules.map(({ id }) => id)));
  built.set(rules, schema);
  return schema;
}

export const BUDGET_KEYS = budgets.keyof().options;

export type WrittenPolicy = z.infer<PolicySchema>;
export type WrittenSettings = z.infer<Settings>;
export type WrittenGuard = z.infer<typeof ownGuard>;
