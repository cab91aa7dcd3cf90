import { posix } from 'node:path';
import type { PermissionRule } from '../types.ts';
import type { FileUse } from './bash-files.ts';
import { isReadOnly, runsOtherCode } from './bash-read-only.ts';
import { type BashReading, type Step, unquotedPart } from './bash-reading.ts';
import { coreOf, layersOf, NEUTRAL_WRAPPERS } from './bash-wrappers.ts';
import { commandPattern, isExact } from './command-pattern.ts';

/** Variables that may be set in front of a command that an allow rule covers. */
const TAME_ASSIGNMENT =
  /^(NODE_ENV|CI|LANG|LANGUAGE|LC_\w+|TZ|TERM|NO_COLOR|FORCE_COLOR|RUST_(LOG|BACKTRACE)|GO(OS|ARCH)|CGO_ENABLED|PYTHONUNBUFFERED|PYTHONDONTWRITEBYTECODE)$/;

const UNAPPROVABLE = [
  'Background',
  'Subshell',
  'Coproc',
  'For',
  'While',
  'TestCommand',
  'ArithmeticExpansion',
  'Output',
];

const spellings = new WeakMap<BashReading, string[]>();

/** The first deny or ask rule whose pattern fits the command, or any command in it however it is wrapped. */
export function restrictingRule(rules: PermissionRule[], reading: BashReading): PermissionRule | undefined {
  if (rules.length === 0) return undefined;
  const { text, pipeline, steps, headers, broken } = reading;
  const whole = [...(broken ? [text.trim()] : pipeline ? [pipeline] : []), ...headers];
  const texts = spellings.get(reading) ?? [...new Set([...whole, ...steps.flatMap((step) => spellingsOf(step, true))])];
  spellings.set(reading, texts);
  const verbatim = [text.trim(), ...(pipeline?.split(' | ') ?? [])];
  return rules.find(({ pattern = '' }) => verbatim.includes(pattern) || texts.some(commandPattern(pattern)));
}

/** Whether the Bash pattern of an `if` fires. Where Claude Code cannot tell, it does. */
export function meetsCommandCondition(pattern: string, { steps, opaque, broken }: BashReading): boolean {
  const namesProgramOnly = /^[^\s*]+[ :]\*$/.test(pattern);
  if (broken || (opaque && (!namesProgramOnly || steps.some(({ words }) => /[$`]/.test(words[0] ?? ''))))) return true;
  return steps.some((step) => spellingsOf(step, false).some(commandPattern(pattern)));
}

/** Every text that a command is compared as: quoted or not, with its variables or without, and at each wrapper. */
function spellingsOf({ words, written, assignments, hereString }: Step, byBaseName: boolean): string[] {
  const withoutVariables = written.filter((word, index) => index === 0 || !/^\$(\w+|\{.*\}|\(.*\))$/s.test(word));
  const fed = hereString === undefined ? [] : ['<<<', hereString];
  const inFull = [...assignments.map(({ name, value }) => `${name}=${value}`), ...written, ...fed];
  return (words.length === 0 ? [] : [words, written, withoutVariables, inFull]).flatMap((form) =>
    layersOf(form).flatMap((layer) => {
      const [program = ''] = layer;
      const text = layer.join(' ');
      return byBaseName && program.includes('/') ? [text, posix.basename(program) + text.slice(program.length)] : text;
    }),
  );
}

export interface Approval {
  /** A rule that the approval rests on; none if the command needs no approval. */
  rule?: PermissionRule;
}

/** Whether the default mode runs the command unprompted: each part is read-only or allowed, and stays among permitted files. */
export function approvalOf(
  rules: PermissionRule[],
  reading: BashReading,
  uses: FileUse[],
  permitted: (use: FileUse) => boolean,
): Approval | undefined {
  const { text, steps, pipeline, opaque, constructs } = reading;
  const whole = text.trim();
  const spellsOut = ({ pattern = '' }: PermissionRule): boolean =>
    isExact(pattern) ? pattern === whole : pattern === `${whole}:*`;
  const exact = pipeline ? undefined : rules.find(spellsOut);
  if (opaque) return exact && { rule: exact };

  const programs = steps.map(({ words }) => coreOf(words)[0]);
  const moves = programs.filter((program) => program === 'cd').length;
  const writes = uses.filter(({ access }) => access === 'write');
  if (moves > 1 || (moves === 1 && (writes.length > 0 || programs.includes('git')))) return undefined;
  if (writes.some(({ via }) => via === 'glob') || !uses.every(permitted)) return undefined;
  if (exact && !steps.some(isBeyondRules)) return { rule: exact };
  if (UNAPPROVABLE.some((construct) => constructs.has(construct))) return undefined;

  // Only a plain, single line can be read-only.
  const isPlain =
    !constructs.has('If') && !constructs.has('SimpleExpansion') && !/\n|(^|\s)[#~]/.test(unquotedPart(text));
  const needing = steps.filter((step) => !(isPlain && onlyReads(step)));
  const covering = needing.map((step) => (isBeyondRules(step) ? undefined : allowingRule(rules, step)));
  return covering.every(Boolean) ? { rule: covering[0] } : undefined;
}

function onlyReads({ words, assignments }: Step): boolean {
  return assignments.length === 0 && isReadOnly(layersOf(words, ['timeout', 'command', 'builtin']).at(-1) ?? []);
}

function isBeyondRules({ words }: Step): boolean {
  const [program, ...args] = coreOf(words);
  return (
    runsOtherCode(coreOf(words)) ||
    ((program === 'cp' || program === 'mv') && args.some((word) => word.startsWith('-')))
  );
}

function allowingRule(rules: PermissionRule[], { words, written, assignments }: Step): PermissionRule | undefined {
  const untamed = assignments.filter(({ name }) => !TAME_ASSIGNMENT.test(name));
  const spelt = [...untamed.map(({ name, value }) => `${name}=${value}`), ...words.slice(0, 1), ...written.slice(1)];
  const texts = layersOf(spelt, NEUTRAL_WRAPPERS).map((layer) => layer.join(' '));
  const piped = texts.flatMap((text) => /^xargs (?!(?:rm|rmdir|cp|mv)\b)(\w.*)/s.exec(text)?.[1] ?? []);
  return rules.find(({ pattern = '' }) => [...texts, ...(isExact(pattern) ? [] : piped)].some(commandPattern(pattern)));
}
