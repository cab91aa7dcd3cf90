// A finding, as the report stores it.

import * as z from 'zod';
import { type Call, VERDICTS } from '../../core/call.ts';
import { PERMISSION_MODES, PLAIN_CONDITIONS, SCENARIOS } from '../../core/conditions.ts';
import {
  type EvidenceEntry,
  type Excerpt,
  type Finding,
  type RunRecord,
  SEVERITIES,
  type Waiver,
} from '../../core/finding.ts';
import { givenSchema } from '../../policy/given-syntax.ts';
import { RULE_IDS } from '../../rules/index.ts';

/** A schema for each key of a type in src/core, and for no other key. The compiler keeps the two in step. */
type ShapeOf<Type> = { [Key in keyof Required<Type>]: z.ZodType<Type[Key]> };

export const count = z.int().nonnegative();
export const location = z.object({
  file: z.string(),
  line: z.int().positive(),
  column: z.int().positive().optional(),
} satisfies ShapeOf<Omit<Excerpt, 'source'>>);
export const excerpt = location.extend({
  source: z.string().optional().describe('The text of that line.'),
} satisfies ShapeOf<Pick<Excerpt, 'source'>>);

export const call = z.object({
  tool: z.string(),
  input: z.record(z.string(), z.unknown()),
  cwd: z.string().optional(),
  given: givenSchema.optional(),
} satisfies ShapeOf<Call>);

const singleCondition = z.union([
  z.object({ kind: z.enum(PLAIN_CONDITIONS) }),
  z.object({ kind: z.literal('without'), program: z.string() }),
  z.object({ kind: z.literal('mode'), mode: z.enum(PERMISSION_MODES) }),
  z.object({ kind: z.literal('repeated'), times: count }),
  z.object({ kind: z.literal('with-file'), path: z.string() }),
]);
export const condition = z.union([singleCondition, z.object({ kind: z.literal('all'), of: z.array(singleCondition) })]);

const run = z.object({
  hook: z.string().describe('The id of an entry in `hooks`.'),
  ending: z.enum(['exit', 'signal', 'not-started', 'cut-off']),
  exitCode: z.int().nullable(),
  signal: z.string().optional(),
  stdout: z.string(),
  stderr: z.string(),
  ms: z.number(),
} satisfies ShapeOf<RunRecord>);

const evidence = z
  .object({
    call: call.optional(),
    scenario: z.enum(SCENARIOS).optional(),
    condition: condition.optional(),
    fields: z.record(z.string(), z.unknown()).optional().describe('What was set in a payload that has no call.'),
    given: givenSchema.optional(),
    verdict: z.enum(VERDICTS).optional().describe('`passed`: the call is not stopped.'),
    builtInPrompt: z.boolean().optional().describe('Claude Code prompts for this call by itself.'),
    runs: z.array(run).describe('What the hooks did. Kept for the first entry of a finding only.'),
    cause: z
      .object({ fingerprint: z.string(), proven: z.boolean() })
      .optional()
      .describe("For a guard's call, the finding that lets it through or, unless that is proven, may do so."),
    isNew: z.boolean().optional().describe('Set when there is a base or a previous report to compare with.'),
  } satisfies ShapeOf<EvidenceEntry>)
  .describe('One call or scenario, under one condition, that shows a finding.');

export const waiver = z.object({
  rule: z.enum(RULE_IDS),
  repository: z.string().optional(),
  guard: z.string().optional(),
  file: z.string().optional(),
  reason: z.string(),
  expires: z.string(),
} satisfies ShapeOf<Waiver>);

export const finding: z.ZodType<Finding> = excerpt.extend({
  rule: z.enum(RULE_IDS),
  severity: z.enum(SEVERITIES),
  message: z.string().describe('Plain text, in which `backticks` mark code.'),
  repair: z.string().describe('How to fix it.'),
  fingerprint: z.string().describe('Identifies the problem. It stays the same when the line moves.'),
  hook: z.string().optional(),
  guard: z.string().optional(),
  project: z.string().optional().describe('The nested project that it belongs to. `file` includes this folder.'),
  extent: z
    .enum(['whole-file', 'missing-file'])
    .optional()
    .describe('No line is at fault, and `line` means nothing: `file` lacks something, or does not exist.'),
  registeredAt: excerpt.optional().describe('Where the hook is registered, for a finding inside its script.'),
  evidence: z.array(evidence),
  reproduce: z.string().optional().describe('A `hookproof try` command line.'),
  fixCommand: z.string().optional().describe('A `hookproof fix` command line, if the rule has fixes to try.'),
  patch: z.string().optional().describe('A unified diff that was tested and fixes the finding.'),
  waiver: waiver.optional().describe('The waiver that applies. A waived finding does not fail the audit.'),
  isNew: z.boolean().optional().describe('Set when there is a base or a previous report to compare with.'),
  uncomparable: z
    .enum(['unverified-hook', 'changed-package', 'absent-submodule'])
    .optional()
    .describe('It counts as new because the change alters this, so that the base cannot show whether it is old.'),
} satisfies ShapeOf<Omit<Finding, keyof Excerpt>>);
