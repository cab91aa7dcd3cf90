// Changes one text of an input, so that one comparison comes out the other way and the others stay as they were.
import { posix } from 'node:path';
import { FAMILIAR } from '../../catalogue/familiar.ts';
import { BRANCH_NAME } from '../../core/given.ts';
import type { HookInput } from '../../verdict/types.ts';
import { examplesOf } from '../examples.ts';
import type { Comparison } from './facts.ts';
import { isMatch } from './matching.ts';
import type { Slot } from './slots.ts';
import type { Surroundings } from './surroundings.ts';
import { type View, viewOf } from './views.ts';

export interface Flip {
  input: HookInput;
  /** How much else it changes. */
  cost: number;
}

/** A comparison that the run passed may be what let it get this far. */
const LOST_MATCH = 3;
const NEW_MATCH = 0.5;
const UNFAMILIAR = 1;
const UNKNOWN_SUBJECT = 1;
const MAX_CANDIDATES = 12;
const MAX_COMPARED = 150;
const MAX_LENGTH = 1000;

export function flipsOf(target: Comparison, all: Comparison[], slot: Slot, around: Surroundings): Flip[] {
  const view = viewOf(slot, target.subject, around.paths.project);
  const substituted = substitutions(target, slot);
  // An empty text that is compared as a whole is a missing word or name, and not what a file holds.
  const isUnlikely =
    !target.subject && slot.kind === 'content' && /^\^.*\$$/.test(target.pattern) && !target.flags.includes('m');
  if ((!view && substituted.length === 0) || isUnlikely) return [];
  const wanted = !isMatch(target, target.subject || slot.value);
  const flips = (value: string): boolean => view !== undefined && isMatch(target, view(value)) === wanted;
  const isFit = (value: string): boolean => value !== slot.value && isValid(value, slot, around);

  const costOf = sideEffects(target, all, slot, around);
  const cheapest = (values: string[], extra: number): Flip[] =>
    values
      .map((value) => ({ value, cost: costOf(value) + extra + (target.subject ? 0 : UNKNOWN_SUBJECT) }))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, 1)
      .map(({ value, cost }) => ({ input: slot.with(value), cost }));
  const made = wanted
    ? [...composed(target, slot, around).filter(flips), ...substituted]
    : nearby(slot, around).filter(flips);
  return [
    ...cheapest(
      firstFew(familiar(slot, around), (value) => flips(value) && isFit(value), wanted),
      0,
    ),
    ...cheapest(made.filter(isFit), UNFAMILIAR),
  ];
}

function firstFew(values: string[], test: (value: string) => boolean, isRare: boolean): string[] {
  const found: string[] = [];
  // Most values fail to match, so there the ones that keep the other matches have to be among those looked at.
  const limit = isRare ? MAX_CANDIDATES : FAMILIAR.command.length;
  for (const value of values) if (test(value) && found.push(value) >= limit) break;
  return found;
}

function sideEffects(
  target: Comparison,
  all: Comparison[],
  slot: Slot,
  { paths: { project } }: Surroundings,
): (value: string) => number {
  const isAlternative = ({ file, line, pattern }: Comparison): boolean =>
    file === target.file && line === target.line && (pattern === target.pattern || file !== '');
  const others = all
    .filter((each) => each.subject !== '' && each !== target)
    .flatMap((each) => {
      const view = viewOf(slot, each.subject, project);
      const was = view && isMatch(each, each.subject);
      return view && (was || !isAlternative(each)) ? { each, view, was } : [];
    })
    .sort((a, b) => Number(b.was) - Number(a.was))
    .slice(0, MAX_COMPARED);
  const effect = (value: string, { each, view, was }: { each: Comparison; view: View; was?: boolean }): number =>
    Number(isMatch(each, view(value)) !== was) * (was ? LOST_MATCH : NEW_MATCH);
  return (value) =>
    Math.min(
      2 * LOST_MATCH,
      others.reduce((sum, other) => sum + effect(value, other), 0),
    );
}

function familiar({ kind }: Slot, { paths: { project, home }, sources }: Surroundings): string[] {
  if (kind !== 'path') return FAMILIAR[kind];
  const absolute = (path: string): string => posix.resolve(project, path.replace(/^~/, home));
  return [...sources.map((file) => `${project}/${file}`), ...FAMILIAR.path.map(absolute)];
}

/** The compared part of the value, replaced by what it was compared with. */
function substitutions(target: Comparison, { kind, value }: Slot): string[] {
  const at = target.subject.length > 1 && kind !== 'tool' ? value.lastIndexOf(target.subject) : -1;
  if (at < 0) return [];
  const [before, after] = [value.slice(0, at), value.slice(at + target.subject.length)];
  // The hook may be looking at whatever comes last.
  const isLastWord = kind === 'command' && before.endsWith(' ') && after === '';
  return examples(target).flatMap((example) => [
    before + example + after,
    ...(isLastWord ? [`${value} ${example}`] : []),
  ]);
}

/** The value with an example of the pattern in each place where one could stand. */
function composed(target: Comparison, { kind, value }: Slot, { paths: { project } }: Surroundings): string[] {
  return examples(target).flatMap((example) => {
    if (kind === 'path') return pathsWith(example.replaceAll(' ', 'app'), value, project);
    const [text, gap] = [example.trim().replace(/ +/g, ' '), kind === 'command' || kind === 'text' ? ' ' : '\n'];
    // A word goes into the message that a command ends with.
    const quoted = value.endsWith('"') && !text.startsWith('-') ? [`${value.slice(0, -1)} ${text}"`] : [];
    const joined = [
      ...quoted,
      `${value.trim()}${gap}${text}`,
      `${text}${gap}${value.trim()}`,
      `${value.trim()} ${text}`,
    ];
    const isWhole = kind !== 'command' || /^\w/.test(text);
    return [...(isWhole ? [text, `${text} app`] : []), ...joined, `${value} && ${text}`, text, `${text}app`, example];
  });
}

/** Small changes, any of which may take a value out of a pattern. */
function nearby({ kind, value }: Slot, { paths: { project } }: Surroundings): string[] {
  if (kind === 'path') {
    const { dir, base, ext } = posix.parse(value);
    return [`${dir}/other${ext}`, `${dir}/other/${base}`, `${project}/other/${base}`, `/opt/other/${base}`];
  }
  const words = value.split(' ');
  const without = words.slice(1).map((_, at) => words.toSpliced(at + 1, 1).join(' '));
  return [
    ...without,
    `${words.slice(0, -1).join(' ')} other`.trim(),
    `${value} other`,
    ...(kind === 'command' ? [`${value} && ls`] : []),
  ];
}

function pathsWith(example: string, path: string, project: string): string[] {
  const { dir, base, name, ext } = posix.parse(path);
  const inner = example.replace(/^(app)?\//, '');
  const stem = `${dir}/${name}`;
  const isFile = /\w\.\w+$|^\.\w+$/.test(posix.basename(inner));
  const asFolder = [`${project}/${inner}/${base}`, `${dir}/${inner}/${base}`, `${project}/${inner}${base}`];
  const asFile = [...(example.startsWith('.') ? [stem + example] : []), `${project}/${inner}`, `${dir}/${inner}`];
  const inName = [`${stem}${example}${ext}`, `${stem}.${example}`, `${stem}${example}`, `${dir}/${inner}${base}`];
  const elsewhere = example.startsWith('/') ? [example, `${example}/${base}`] : [];
  const all = [...(isFile ? [...asFile, ...asFolder] : [...asFolder, ...inName, ...asFile]), ...inName, ...elsewhere];
  const inProject = example.startsWith(project) ? elsewhere : [];
  return [...inProject, ...all].map((each) => posix.normalize(each));
}

function examples(target: Comparison): string[] {
  return examplesOf(target.pattern).filter((example) => example.trim() !== '');
}

function isValid(value: string, { kind }: Slot, { paths: { project } }: Surroundings): boolean {
  if (value.length > MAX_LENGTH || value.includes('\0')) return false;
  if (kind === 'branch') return BRANCH_NAME.test(value);
  if (kind === 'tool') return /^mcp__\w[\w-]*__[\w-]+$/.test(value) || FAMILIAR.tool.includes(value);
  return kind !== 'path' || (/^\/[^\n]*[^/\n]$/.test(value) && value !== project && posix.normalize(value) === value);
}
