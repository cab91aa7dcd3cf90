// Guesses how a hook got from a text in its input to the text that it compared.
import { posix } from 'node:path';
import type { Slot, SlotKind } from './slots.ts';

/** What the hook would compare if the slot held this value. */
export type View = (value: string) => string;

/** A shorter text is found inside others by chance. */
const MIN_LENGTH = 3;
const MAX_WORDS = 8;

const wordsOf = (text: string): string[] => text.trim().split(/\s+/);
const eachIndex = <Item>(make: (index: number) => Item): Item[] =>
  Array.from({ length: MAX_WORDS }, (_, at) => make(at));

const OF_ANY: View[] = [(value) => value, (value) => value.trim(), (value) => value.replace(/\s+/g, ' ').trim()];
const OF_PATH: View[] = [
  (path) => posix.basename(path),
  (path) => posix.extname(path),
  (path) => posix.extname(path).slice(1),
  (path) => posix.parse(path).name,
  (path) => posix.dirname(path),
];
const OF_TEXT: View[] = [
  ...eachIndex(
    (index): View =>
      (text) =>
        wordsOf(text)[index] ?? '',
  ),
  ...eachIndex(
    (index): View =>
      (text) =>
        wordsOf(text)
          .slice(index + 1)
          .join(' '),
  ),
  (text) => text.split('\n', 1)[0] ?? '',
  (text) => [...new Set(wordsOf(text))].sort().join(' '),
];

export function viewOf({ kind, value, isMain }: Slot, subject: string, project: string): View | undefined {
  if (subject === '') return isMain || value === '' ? OF_ANY[0] : undefined;
  // A command's output is empty to begin with, so it leaves only its field's name in the payload.
  if (value === '')
    return kind === 'output' && subject.includes('"stdout"') ? (text) => `${subject}\n${text}` : undefined;
  const relative: View = (path) => posix.relative(project, path);
  const parts: View[] = [
    (path) => relative(path).replaceAll('/', ' '),
    (path) => path.split('/').join(' '),
    (path) => posix.dirname(relative(path)),
    ...eachIndex(
      (index): View =>
        (path) =>
          relative(path).split('/')[index] ?? '',
    ),
  ];
  const whole =
    kind === 'path' ? [...OF_ANY, relative] : [...OF_ANY, (text: string) => JSON.stringify(text).slice(1, -1)];
  const partial: Partial<Record<SlotKind, View[]>> = { path: [...OF_PATH, ...parts], tool: [] };
  const exact = inAnyCase([...whole, ...(partial[kind] ?? OF_TEXT)]);
  const same = exact.find((view) => view(value) === subject);
  if (same || kind === 'tool') return same;

  // It may be one line of a list, or a field of the whole payload.
  const inside = inAnyCase(whole).find((view) => view(value).length >= MIN_LENGTH && subject.includes(view(value)));
  return inside && ((other) => subject.replaceAll(inside(value), () => inside(other)));
}

function inAnyCase(views: View[]): View[] {
  return [
    ...views,
    ...views.map(
      (view): View =>
        (value) =>
          view(value).toLowerCase(),
    ),
    (value) => value.toUpperCase(),
  ];
}
