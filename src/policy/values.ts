// The small values of a policy, each read as people write it.

import { posix } from 'node:path';
import * as z from 'zod';
import { leavesFolder } from '../io/paths.ts';

const NO = /^(off|no|false)$/;
const YES = /^(on|yes|true)$/;

/** A single value as lower-case text. Empty for a list or a mapping. */
const lowerCased = (value: unknown): string =>
  typeof value === 'object'
    ? ''
    : String(value ?? '')
        .trim()
        .toLowerCase();

/** One of these words, in any case. Where `off` is one, `no` and `false` mean it too. */
export function oneOf<const Words extends readonly string[]>(words: Words) {
  return z.preprocess(
    (value) => (words.includes('off') && NO.test(lowerCased(value)) ? 'off' : lowerCased(value) || value),
    z.enum(words),
  );
}

export const yesOrNo = z.preprocess(
  (value) => YES.test(lowerCased(value)) || (NO.test(lowerCased(value)) ? false : value),
  z.boolean(),
);

const asNumber = (value: unknown): unknown =>
  typeof value === 'string' && /^\s*\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;

export const version = z.preprocess(asNumber, z.literal(1, 'this release of hookproof reads `version: 1` only.'));
export const milliseconds = z.preprocess(
  asNumber,
  z.int('expected a whole number of milliseconds, such as 3000.').positive(),
);
export const share = z.preprocess(
  asNumber,
  z.number('expected a share above 0 and up to 1, such as 0.5.').positive().max(1),
);

export const text = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string().trim().min(1),
);

const MAX_CONTACT_LENGTH = 300;

/** Shown on one line, however it is wrapped in the file. In YAML, a bare `#channel` is a comment, and so no value. */
export const contact = z
  .string('expected a name, an address or a link. Put it in quotes if it starts with `#` or `@`.')
  .transform((value) => value.trim().replace(/\s+/g, ' '))
  .pipe(z.string().min(1).max(MAX_CONTACT_LENGTH, `a contact has ${MAX_CONTACT_LENGTH} characters at most.`));

/** Year first, so that day and month cannot be mistaken. YAML writers may add midnight. */
const DATE = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[t ]00:00(?::00(?:\.0+)?)?(?:z|\+00:00)?)?$/;
const NOT_A_DATE = 'is not a date as YYYY-MM-DD, such as 2027-06-30.';

export const date = z.preprocess(
  (value) => {
    const [, year, month = '', day = ''] = DATE.exec(lowerCased(value)) ?? [];
    return year ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : value;
  },
  z.iso.date({
    error: ({ input }) => (input === undefined ? undefined : `${JSON.stringify(input).slice(0, 40)} ${NOT_A_DATE}`),
  }),
);

export const relativePath = text
  .transform((path) => posix.normalize(path.replaceAll('\\', '/')).replace(/(?<=.)\/$/, ''))
  .refine((path) => !/^(\/|~|[a-z]:)/i.test(path), 'expected a relative path.');

export const projectPath = relativePath.refine((path) => !leavesFolder(path), 'expected a path inside the repository.');

/** A key with nothing under it, as when its entries are commented out, is an empty list. One name is a list of one. */
export function listOf<Item extends z.ZodType>(item: Item, max: number) {
  return z.preprocess((value) => (typeof value === 'string' ? [value] : (value ?? [])), z.array(item).max(max));
}

export function orEmpty<Mapping extends z.ZodType>(mapping: Mapping) {
  return z.preprocess((value) => value ?? {}, mapping);
}
