import * as z from 'zod';
import { BRANCH_NAME, type Given } from '../core/given.ts';
import { LIMITS } from './limits.ts';
import { listOf, projectPath, text, yesOrNo } from './values.ts';

const content = z.preprocess(
  (value) => (typeof value === 'number' || typeof value === 'boolean' ? String(value) : value),
  z.string(),
);
const files = z.record(projectPath, content.nullable());
const call = z.strictObject({ tool: text, input: z.record(z.string(), z.unknown()) });
const command = z.strictObject({
  exit: z.int().min(0).max(255),
  prints: content.optional(),
});

/** The state that a call or an event is tried in, as a policy, a report and `try --given` write it. */
export const givenSchema: z.ZodType<Given> = z
  .strictObject({
    branch: text.pipe(z.string().regex(BRANCH_NAME, "expected a branch's name, such as `main`.")),
    files: z.record(text, content.nullable()).describe('Written and not staged. `null` removes a file.'),
    staged: files.describe('Written and staged.'),
    committed: files.describe('In a commit that is not pushed.'),
    behind: yesOrNo.describe('The default branch of `origin` has a commit that the checkout lacks.'),
    commands: z.record(text, command).describe('What a command does in place of its work, by its first words.'),
    transcript: listOf(z.union([z.string(), call]), LIMITS.calls).describe('What Claude said and called earlier.'),
    env: z.record(z.string().regex(/^[A-Za-z_]\w*$/, "expected a variable's name."), content),
  })
  .partial()
  .meta({ id: 'given', description: 'The state to set up first.' });
