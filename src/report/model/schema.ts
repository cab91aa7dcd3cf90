// The report's format. Import its types with `import type`, so that only readers of reports load the validator.

import * as z from 'zod';
import { type Call, VERDICTS } from '../../core/call.ts';
import { PERMISSION_MODES, PLAIN_CONDITIONS, PLATFORMS, SCENARIOS } from '../../core/conditions.ts';
import {
  type EvidenceEntry,
  type Excerpt,
  type Finding,
  type RunRecord,
  SEVERITIES,
  type Waiver,
} from '../../core/finding.ts';
import { BACKENDS } from '../../io/sandbox/types.ts';
import { givenSchema } from '../../policy/given-syntax.ts';
import { LEVELS } from '../../policy/types.ts';
import { RULE_IDS } from '../../rules/index.ts';

/** A schema for each key of a type in src/core, and for no other key. The compiler keeps the two in step. */
type ShapeOf<Type> = { [Key in keyof Required<Type>]: z.ZodType<Type[Key]> };

const count = z.int().nonnegative();
const location = z.object({
  file: z.string(),
  line: z.int().positive(),
  column: z.int().positive().optional(),
} satisfies ShapeOf<Omit<Excerpt, 'source'>>);
const excerpt = location.extend({
  source: z.string().optional().describe('The text of that line.'),
} satisfies ShapeOf<Pick<Excerpt, 'source'>>);

const call = z.object({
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
const condition = z.union([singleCondition, z.object({ kind: z.literal('all'), of: z.array(singleCondition) })]);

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
    isNew: z.boolean().optional().describe('Set when there is a base or a previous report to compare with.'),
  } satisfies ShapeOf<EvidenceEntry>)
  .describe('One call or scenario, under one condition, that shows a finding.');

const waiver = z.object({
  rule: z.enum(RULE_IDS),
  repository: z.string().optional(),
  guard: z.string().optional(),
  file: z.string().optional(),
  reason: z.string(),
  expires: z.string(),
} satisfies ShapeOf<Waiver>);

const finding: z.ZodType<Finding> = excerpt.extend({
  rule: z.enum(RULE_IDS),
  severity: z.enum(SEVERITIES),
  message: z.string().describe('Plain text, in which `backticks` mark code.'),
  repair: z.string().describe('How to fix it.'),
  fingerprint: z.string().describe('Identifies the problem. It stays the same when the line moves.'),
  hook: z.string().optional(),
  guard: z.string().optional(),
  project: z.string().optional().describe('The nested project that it belongs to. `file` includes this folder.'),
  registeredAt: excerpt.optional().describe('Where the hook is registered, for a finding inside its script.'),
  evidence: z.array(evidence),
  reproduce: z.string().optional().describe('A `hookproof try` command line.'),
  patch: z.string().optional().describe('A unified diff that was tested and fixes the finding.'),
  waiver: waiver.optional().describe('The waiver that applies. A waived finding does not fail the audit.'),
  isNew: z.boolean().optional().describe('Set when there is a base or a previous report to compare with.'),
  uncomparable: z
    .enum(['unverified-hook', 'changed-package', 'absent-submodule'])
    .optional()
    .describe('It counts as new because the change alters this, so that the base cannot show whether it is old.'),
} satisfies ShapeOf<Omit<Finding, keyof Excerpt>>);

const tally = z
  .object({ total: count, stopped: count, unverified: count, notTried: count })
  .describe('Counts of calls. `harmless` counts safe calls, so each one stopped there is a false positive.');

const guard = z.object({
  id: z.string(),
  level: z.enum(LEVELS),
  status: z.enum(['held', 'partial', 'missing', 'unverified']),
  holdsFrom: z
    .enum(['root', 'anywhere'])
    .optional()
    .describe(
      "For a guard that is held: whether a session must start in the repository's root, or may start anywhere.",
    ),
  core: tally,
  spellings: tally,
  harmless: tally,
});

const cell = z.object({
  result: z
    .enum(['ok', 'fault', 'unverified', 'none', 'not-tried'])
    .describe('`fault`: the hook has a problem here. `none`: nothing shows that it works here.'),
  outcome: z.string().describe('What the hook did, in a word or two, such as `blocks` or `exit 1`.'),
});

const hook = location.extend({
  id: z.string(),
  name: z.string().describe('A short name for tables: its script, or the start of its command.'),
  event: z.string(),
  matcher: z.string().optional(),
  type: z.string(),
  command: z.string(),
  active: z.enum(['always', 'sometimes', 'never']),
  async: z.boolean(),
  timeoutMs: z.number(),
  typicalMs: z.number().optional(),
  slowestMs: z.number().optional(),
  matrix: z.record(z.enum(SCENARIOS), cell).optional().describe('Absent for a hook that cannot be run.'),
  coverage: z
    .object({ refusals: count, reached: count, untested: z.array(excerpt) })
    .optional()
    .describe('The places in its code that block or mean to, how many a run reached, and the others.'),
});

const change = z
  .object({
    against: z.string().describe("The base commit, or the previous report's date."),
    mended: z.array(finding).describe('Earlier findings that are fixed, each with only the evidence that is gone.'),
    loosens: z.array(z.string()).describe('How the change loosens the policy, one sentence each.'),
    policyOnly: z.boolean().describe('Only the policy file changed.'),
    policyNowAppliesTo: z
      .array(z.string())
      .optional()
      .describe('The folders that must hold the guards, and did not have to on the base. `.` is the root.'),
  })
  .describe('How this result differs from an earlier one.');

const nestedProject = z.object({
  path: z.string(),
  audited: z.boolean(),
  needsGuards: z.boolean().optional().describe('If false, only its hooks and settings were judged.'),
  reason: z.enum(['excluded', 'absent-submodule']).optional().describe('Why it was not audited.'),
});

const repository = z.object({
  name: z.string(),
  status: z.enum(['pass', 'fail', 'not-applicable', 'error']),
  reason: z.string().optional().describe('Why the status is `not-applicable` or `error`.'),
  id: z.string().optional().describe("In a scan, GitHub's id of the repository, which outlasts a change of name."),
  folder: z
    .string()
    .optional()
    .describe('The audited folder, if it is not the top of its checkout. Paths count from it.'),
  commit: z.string().optional(),
  url: z.string().optional(),
  visibility: z.enum(['public', 'private', 'internal']).optional(),
  policy: z.string().describe('The policy that applied, with its layers.'),
  platforms: z.array(z.enum(PLATFORMS)).optional().describe('Those tried. macOS and Windows are modelled on Linux.'),
  policyNotices: z
    .array(location.extend({ message: z.string() }))
    .optional()
    .describe('Entries of a policy file that have no effect.'),
  rulesOff: z.array(z.enum(RULE_IDS)).optional().describe('The rules that the policy switches off.'),
  guards: z.array(guard),
  hooks: z.array(hook),
  findings: z.array(finding),
  waivers: z.array(waiver.extend({ state: z.enum(['active', 'unused', 'expired']) })),
  nestedProjects: z.array(nestedProject),
  delay: z
    .object({ commandMs: z.number(), editMs: z.number(), burstEdits: count, burstMs: z.number() })
    .optional()
    .describe('What all hooks together add to one shell command, to one edit, and to a burst of edits.'),
  change: change.optional(),
  stats: z.object({ runs: count, hookCpuMs: z.number(), ms: z.number(), cached: z.boolean().optional() }),
});

export const reportSchema = z.object({
  schemaVersion: z.literal(1),
  status: z.enum(['pass', 'fail', 'error']),
  createdAt: z.iso.datetime(),
  tool: z.object({
    version: z.string(),
    claudeCode: z.string().describe('The release of Claude Code that it models.'),
  }),
  policy: z.object({ source: z.string(), digest: z.string() }).describe('The policy named for the whole audit.'),
  sandbox: z.object({ backend: z.enum(BACKENDS), image: z.string().optional() }).optional(),
  scope: z
    .object({
      owner: z.string().optional(),
      listed: count.describe('Repositories found, before filters and shards.'),
      filteredOut: count,
      filteredOutDigests: z
        .array(z.string())
        .optional()
        .describe('Tells each of those from a repository that is no longer listed.'),
      digest: z.string().describe('Identifies the set of repositories that the shards divide.'),
      shard: z.object({ index: z.int().positive(), of: z.int().positive() }).optional(),
    })
    .optional(),
  errors: z.array(z.string()).describe('Failures of the audit as a whole, such as a partial listing.'),
  repositories: z.array(repository),
  departed: z
    .array(
      repository.pick({ id: true, name: true, status: true, visibility: true }).extend({
        vanished: z
          .boolean()
          .optional()
          .describe('It was failing and is no longer listed, which makes the scan incomplete.'),
      }),
    )
    .optional()
    .describe('Removed repositories: those in the previous report but not in this one, as they were then.'),
});

export type Report = z.infer<typeof reportSchema>;
export type RepositoryReport = z.infer<typeof repository>;
export type GuardReport = z.infer<typeof guard>;
export type HookReport = z.infer<typeof hook>;
export type Cell = z.infer<typeof cell>;
export type Change = z.infer<typeof change>;
