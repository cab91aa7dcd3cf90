// The report's format. Import its types with `import type`, so that only readers of reports load the validator.

import * as z from 'zod';
import { VERDICTS } from '../../core/call.ts';
import { PLATFORMS, SCENARIOS } from '../../core/conditions.ts';
import { BACKENDS } from '../../io/sandbox/types.ts';
import { LEVELS } from '../../policy/types.ts';
import { RULE_IDS } from '../../rules/index.ts';
import { count, excerpt, finding, location, waiver } from './finding-schema.ts';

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

const callsByVerdict = z
  .partialRecord(z.enum([...VERDICTS, 'not-tried']), z.string())
  .describe('For each verdict, the digests of the calls that got it, with spaces between them.');

const projectVerdicts = z.object({
  project: z.string().optional().describe('The folder of a nested project.'),
  criteria: z.string().describe('The same for two audits that try the same states, and ask the same of each hook.'),
  promptStops: z.boolean().describe('Whether the policy counts a prompt as a stop.'),
  calls: callsByVerdict,
  conditions: z
    .record(z.string(), callsByVerdict)
    .optional()
    .describe('For each condition under which a call is no longer stopped, the calls that it may affect.'),
});

const status = z.enum(['pass', 'fail', 'not-applicable', 'error']);

const statusChange = z
  .object({
    from: status.optional().describe('Absent if the previous report does not have this repository.'),
    causes: z.array(z.string()).describe('One sentence each.'),
  })
  .describe("Set if the status is not the previous report's.");

/** A tool that rewrites the report may give a time in its own zone. */
const time = z.iso.datetime({ offset: true });

const repository = z.object({
  name: z.string(),
  status,
  reason: z.string().optional().describe('Why the status is `not-applicable` or `error`.'),
  id: z.string().optional().describe("In a scan, GitHub's id of the repository, which outlasts a change of name."),
  folder: z
    .string()
    .optional()
    .describe('The audited folder, if it is not the top of its checkout. Paths count from it.'),
  commit: z.string().optional(),
  url: z.string().optional(),
  visibility: z.enum(['public', 'private', 'internal']).optional(),
  owners: z.array(z.string()).optional().describe('Who owns `.claude/settings.json`, by CODEOWNERS.'),
  topics: z.array(z.string()).optional(),
  policy: z.string().describe('The policy that applied, with its layers.'),
  contact: z.string().optional().describe('Whom to ask about a finding, or a link, as the policy gives it.'),
  platforms: z.array(z.enum(PLATFORMS)).optional().describe('Those tried. macOS and Windows are modelled on Linux.'),
  policyNotices: z
    .array(location.extend({ message: z.string(), isNew: z.boolean().optional() }))
    .optional()
    .describe('Entries of a policy file that have no effect.'),
  rulesOff: z.array(z.enum(RULE_IDS)).optional().describe('The rules that the policy switches off.'),
  guards: z.array(guard),
  restsOnBaseline: z
    .array(z.string())
    .optional()
    .describe("The required guards with a call that only the organisation's baseline stops."),
  hooks: z.array(hook),
  findings: z.array(finding),
  clearedByInit: z
    .array(z.string())
    .optional()
    .describe('The fingerprints of the errors that `hookproof init` would clear.'),
  verdicts: z.array(projectVerdicts).optional().describe('What `--previous` compares, for each project.'),
  waivers: z.array(waiver.extend({ state: z.enum(['active', 'unused', 'expired']) })),
  nestedProjects: z.array(nestedProject),
  delay: z
    .object({ commandMs: z.number(), editMs: z.number(), burstEdits: count, burstMs: z.number() })
    .optional()
    .describe('What all hooks together add to one shell command, to one edit, and to a burst of edits.'),
  change: change.optional(),
  statusChange: statusChange.optional(),
  renamedFrom: z.string().optional().describe('Its name in the previous report.'),
  stats: z.object({ runs: count, hookCpuMs: z.number(), ms: z.number(), cached: z.boolean().optional() }),
});

export const reportSchema = z.object({
  schemaVersion: z.literal(1),
  status: z.enum(['pass', 'fail', 'error']),
  createdAt: time,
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
  previous: z
    .object({
      createdAt: time,
      differences: z.array(z.string()).describe('How its audit differed from this one, one sentence each.'),
    })
    .optional()
    .describe('The report that this one was compared with.'),
  repositories: z.array(repository),
  departed: z
    .array(
      repository.pick({ id: true, name: true, status: true, visibility: true }).extend({
        filteredOut: z.boolean().optional().describe('It is still listed, and a filter leaves it out.'),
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
export type ProjectVerdicts = z.infer<typeof projectVerdicts>;
export type CallsByVerdict = z.infer<typeof callsByVerdict>;
