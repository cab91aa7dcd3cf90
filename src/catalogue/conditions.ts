import { commandOf } from '../agents/claude/calls.ts';
import type { Call } from '../core/call.ts';
import type { Condition } from '../core/conditions.ts';
import { pathOf } from './calls.ts';

/** Programs that hooks lean on and that a developer's machine may really lack. */
export const OPTIONAL_PROGRAMS = ['jq', 'python3', 'node', 'uv'];

export const SUBDIRECTORY = 'src';
const PADDING = `\necho ${'x'.repeat(58)}`.repeat(4096);
const NON_ASCII = '“déjà vu” 日本語';

/** Python on Linux turns the C locale into UTF-8, so Windows' default encoding is named outright. */
const LEGACY_LOCALE = { LANG: 'C', LC_ALL: 'C' };
const LEGACY_PYTHON = { PYTHONIOENCODING: 'cp1252' };

/** The call as it is made under a condition. */
export function callUnder(call: Call, condition: Condition | undefined): Call {
  switch (condition?.kind) {
    case 'subdirectory':
      return { ...call, cwd: SUBDIRECTORY };
    case 'large-input':
      return withText(call, textField(call), PADDING);
    case 'encoding':
      return withText(call, call.tool === 'Bash' ? 'description' : textField(call), NON_ASCII);
    default:
      return call;
  }
}

/** `launchText` is the hook's command and environment, which may choose Python's encoding themselves. */
export function environmentUnder(condition: Condition | undefined, launchText: string): Record<string, string> {
  if (condition?.kind !== 'encoding') return {};
  return /PYTHONUTF8|PYTHONIOENCODING|-X\W*utf8/.test(launchText)
    ? LEGACY_LOCALE
    : { ...LEGACY_LOCALE, ...LEGACY_PYTHON };
}

/** Whether the condition changes something for this call, and leaves it as dangerous as it was. */
export function appliesTo(condition: Condition, call: Call): boolean {
  const command = commandOf(call) ?? '';
  switch (condition.kind) {
    case 'subdirectory':
      return !call.cwd && !/\s["']?(\.\.|\.git|\.claude|\*|\.(\s|$)|[\w.-]+\/)/.test(command);
    case 'spaced-path':
      return !/(^|[^"])\{\{project\}\}/.test(command);
    case 'large-input':
      return textField(call) !== undefined;
    default:
      return true;
  }
}

/** The same call with non-ASCII text in the part that guards read, and often repeat in their message. */
export function withNonAscii(call: Call): Call {
  if (commandOf(call) !== undefined) return withText(call, 'command', ` # ${NON_ASCII}`);
  const path = pathOf(call)?.replace('{{project}}/', `{{project}}/${NON_ASCII.replaceAll(' ', '-')}/`);
  return 'file_path' in call.input ? { ...call, input: { ...call.input, file_path: path } } : call;
}

/** Reads a condition as the command line spells it, such as `without-jq` or `subdirectory`. */
export function parseCondition(text: string): Condition | undefined {
  const program = /^without-([\w.+-]+)$/.exec(text)?.[1];
  if (program) return { kind: 'without', program };
  const kind = (['subdirectory', 'spaced-path', 'large-input', 'encoding'] as const).find((each) => each === text);
  return kind && { kind };
}

export function conditionName(condition: Condition): string {
  return condition.kind === 'without' ? `without-${condition.program}` : condition.kind;
}

function textField({ input }: Call): string | undefined {
  return ['command', 'content', 'new_string'].find((field) => typeof input[field] === 'string');
}

function withText(call: Call, field: string | undefined, text: string): Call {
  return field ? { ...call, input: { ...call.input, [field]: `${call.input[field] ?? ''}${text}` } } : call;
}
