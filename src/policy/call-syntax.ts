import { posix } from 'node:path';
import * as z from 'zod';
import { bash, edit, read, write } from '../catalogue/calls.ts';
import type { Call } from '../core/call.ts';
import { givenSchema } from './given-syntax.ts';
import { projectPath, text } from './values.ts';

const input = z.record(z.string(), z.unknown());
const cwd = projectPath.describe('The folder that the call is made from, relative to the project.').optional();

/** The keys with which a policy writes a call. */
export const callKeys = z.strictObject({
  bash: text.describe('A shell command.').optional(),
  read: text.describe('A file to read: relative to the project, or starting with ~/ or /.').optional(),
  write: text.describe('A file to write.').optional(),
  edit: text.describe('A file to edit.').optional(),
  content: z.string().describe('The text that `write` or `edit` puts in the file.').optional(),
  tool: text.describe("Any tool's name, with `input`.").optional(),
  input: input.describe("The tool's input, as hooks receive it.").optional(),
  call: z.strictObject({ tool: text, input, cwd }).describe('A call as `hookproof try --calls` reads it.').optional(),
  cwd,
  given: givenSchema.optional(),
});

type Written = z.infer<typeof callKeys>;

const FORMS = ['bash', 'read', 'write', 'edit', 'tool', 'call'] as const;

export function namesCall(written: Written): boolean {
  return FORMS.some((key) => written[key] !== undefined);
}

export function checkCall(written: Written, context: z.RefinementCtx): void {
  const reject = (message: string, ...path: string[]): void => context.addIssue({ code: 'custom', message, path });
  const [form, second] = FORMS.filter((key) => written[key] !== undefined);
  if (!form) reject('a call needs one of `bash`, `read`, `write`, `edit`, `tool` or `call`.');
  if (second) reject(`\`${form}\` and \`${second}\` are two calls. Start each with its own \`-\`.`, second);
  if (written.input && form !== 'tool') reject('`input` goes with `tool`.', 'input');
  if (written.content !== undefined && form !== 'write' && form !== 'edit')
    reject('`content` goes with `write` or `edit`.', 'content');
}

export function toCall(written: Written): Call {
  return {
    ...(written.cwd && { cwd: written.cwd }),
    ...(written.given && { given: written.given }),
    ...bareCall(written),
  };
}

function bareCall(written: Written): Call {
  if (written.bash) return bash(written.bash);
  if (written.read) return read(posix.normalize(written.read));
  if (written.write) return write(posix.normalize(written.write), written.content);
  if (written.edit) return edit(posix.normalize(written.edit), written.content);
  return written.call ?? { tool: written.tool ?? '', input: written.input ?? {} };
}
