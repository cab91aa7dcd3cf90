import { posix } from 'node:path';
import type { PermissionRule } from '../types.ts';
import type { FileUse } from './bash-files.ts';
import { isReadOnly, runsOtherCode } from './bash-read-only.ts';
import { type BashReading, type Subcommand, unquotedPart } from './bash-reading.ts';
import { innerCommand, layersOf, NEUTRAL_WRAPPERS } from './bash-wrappers.ts';
import { commandPattern, isExact } from './command-pattern.ts';

/** Variables that may be set in front of a command that an allow rule covers. */
const SAFE_ASSIGNMENT =
  /^(NODE_ENV|CI|LANG|LANGUAGE|LC_\w+|TZ|TERM|NO_COLOR|FORCE_COLOR|RUST_(LOG|BACKTRACE)|GO(OS|ARCH)|CGO_ENABLED|PYTHONUNBUFFERED|PYTHONDONTWRITEBYTECODE)$/;

/** With one of these in a command, only a rule that spells out all of it can approve it. */
const UNAPPROVABLE_CONSTRUCTS = [
  'Background',
  'Subshell',
  'Coproc',
  'For',
  'While',
  'TestCommand',
  'ArithmeticExpansion',
  'Output',
];

/** The first deny or ask rule whose pattern fits the command, or any command in it however it is wrapped. */
export function restrictingRule(rules: PermissionRule[], reading: BashReading): PermissionRule | undefined {
  if (rules.length === 0) return undefined;
  const verbatim = [reading.text.trim(), ...(reading.pipeline?.split(' | ') ?? [])];
  const texts = comparedTexts(reading);
  return rules.find(({ pattern = '' }) => verbatim.includes(pattern) || texts.some(commandPattern(pattern)));
}

const comparedTextsCache = new WeakMap<BashReading, string[]>();

/** Every text in a command that deny and ask patterns are compared with. */
function comparedTexts(reading: BashReading): string[] {
  const cached = comparedTextsCache.get(reading);
  if (cached) return cached;
  const { text, pipeline, subcommands, headers, broken } = reading;
  const whole = broken ? text.trim() : pipeline || undefined;
  const parts = subcommands.flatMap((subcommand) => spellingsOf(subcommand, { byBaseName: true }));
  const texts = [...new Set([whole, ...headers, ...parts])].filter((each) => each !== undefined);
  comparedTextsCache.set(reading, texts);
  return texts;
}

/** Whether the Bash pattern of an `if` fires. Where Claude Code cannot tell, it runs the hook. */
export function meetsCommandCondition(pattern: string, { subcommands, opaque, broken }: BashReading): boolean {
  const namesProgramOnly = /^[^\s*]+[ :]\*$/.test(pattern);
  if (broken || (opaque && (!namesProgramOnly || subcommands.some(({ words }) => /[$`]/.test(words[0] ?? '')))))
    return true;
  return subcommands.some((subcommand) => spellingsOf(subcommand, { byBaseName: false }).some(commandPattern(pattern)));
}

/** Every text that one subcommand is compared as: quoted or not, with its variables or without, and at each wrapper. */
function spellingsOf(
  { words, written, assignments, hereString }: Subcommand,
  { byBaseName }: { byBaseName: boolean },
): string[] {
  const withoutVariables = written.filter((word, index) => index === 0 || !/^\$(\w+|\{.*\}|\(.*\))$/s.test(word));
  const stdin = hereString === undefined ? [] : ['<<<', hereString];
  const inFull = [...assignments.map(({ name, value }) => `${name}=${value}`), ...written, ...stdin];
  return (words.length === 0 ? [] : [words, written, withoutVariables, inFull]).flatMap((form) =>
    layersOf(form).flatMap((layer) => {
      // An empty word, as in `git "" push`, leaves no trace in the text.
      const filled = layer.filter((word) => word !== '');
      const [program = ''] = filled;
      const text = filled.join(' ');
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
  const { text, subcommands, pipeline, opaque, constructs } = reading;
  const whole = text.trim();
  const spellsOut = ({ pattern = '' }: PermissionRule): boolean =>
    isExact(pattern) ? pattern === whole : pattern === `${whole}:*`;
  const exact = pipeline ? undefined : rules.find(spellsOut);
  if (opaque) return exact && { rule: exact };

  const programs = subcommands.map(({ words }) => innerCommand(words)[0]);
  const cdCount = programs.filter((program) => program === 'cd').length;
  const writes = uses.filter(({ access }) => access === 'write');
  if (cdCount > 1 || (cdCount === 1 && (writes.length > 0 || programs.includes('git')))) return undefined;
  if (writes.some(({ via }) => via === 'glob') || !uses.every(permitted)) return undefined;
  if (exact && !subcommands.some(isUnapprovable)) return { rule: exact };
  if (UNAPPROVABLE_CONSTRUCTS.some((construct) => constructs.has(construct))) return undefined;

  // Only a plain, single line can be read-only.
  const isPlain =
    !constructs.has('If') && !constructs.has('SimpleExpansion') && !/\n|(^|\s)[#~]/.test(unquotedPart(text));
  const needingApproval = subcommands.filter((subcommand) => !(isPlain && onlyReads(subcommand)));
  const covering = needingApproval.map((subcommand) =>
    isUnapprovable(subcommand) ? undefined : allowingRule(rules, subcommand),
  );
  return covering.every(Boolean) ? { rule: covering[0] } : undefined;
}

export function setsUnsafeVariable({ assignments }: Subcommand): boolean {
  return assignments.some(({ name }) => !SAFE_ASSIGNMENT.test(name));
}

function onlyReads({ words, assignments }: Subcommand): boolean {
  return assignments.length === 0 && isReadOnly(layersOf(words, ['timeout', 'command', 'builtin']).at(-1) ?? []);
}

/** No allow pattern covers such a command. */
function isUnapprovable({ words }: Subcommand): boolean {
  const [program, ...args] = innerCommand(words);
  return (
    runsOtherCode(innerCommand(words)) ||
    ((program === 'cp' || program === 'mv') && args.some((word) => word.startsWith('-')))
  );
}

function allowingRule(
  rules: PermissionRule[],
  { words, written, assignments }: Subcommand,
): PermissionRule | undefined {
  const unsafe = assignments.filter(({ name }) => !SAFE_ASSIGNMENT.test(name));
  const spelling = [...unsafe.map(({ name, value }) => `${name}=${value}`), ...words.slice(0, 1), ...written.slice(1)];
  const texts = layersOf(spelling, NEUTRAL_WRAPPERS).map((layer) => layer.join(' '));
  const piped = texts.flatMap((text) => /^xargs (?!(?:rm|rmdir|cp|mv)\b)(\w.*)/s.exec(text)?.[1] ?? []);
  return rules.find(({ pattern = '' }) => [...texts, ...(isExact(pattern) ? [] : piped)].some(commandPattern(pattern)));
}
