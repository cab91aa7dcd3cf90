// Text that cannot be known before a command runs is carried along as a mark that says where it comes from.
// Marks are built from Unicode noncharacters, so they survive quoting and being parsed again by `sh -c`.

const ORIGINS = { variable: 'v', environment: 'e', output: 'o' } as const;
type Origin = keyof typeof ORIGINS;

const MARK = /\uFDD0(\w)(\w*)\uFDD1/g;

/** Separates the words that one expansion gives, and the elements of an array. */
export const BREAK = '\uFDD2';

export function mark(origin: Origin, name: string): string {
  return `\uFDD0${ORIGINS[origin]}${name.replace(/\W/g, '_')}\uFDD1`;
}

export const UNKNOWN = mark('output', '');

/** The names that a text's marks of these origins carry. */
export function marksIn(text: string, ...origins: Origin[]): string[] {
  const marks = [...text.matchAll(MARK)].filter(([, letter]) => origins.some((origin) => ORIGINS[origin] === letter));
  return marks.map(([, , name = '']) => name);
}

export const isKnown = (text: string): boolean => !text.includes('\uFDD0');

export const startsUnknown = (text: string): boolean => text.startsWith('\uFDD0');

/** The text as it would be if no variable in it were set. */
export function withVariablesUnset(text: string): string {
  return text.replace(MARK, (whole, origin) => (origin === ORIGINS.variable ? '' : whole));
}

export function readable(text: string): string {
  return text.replace(MARK, (_, origin, name) => (origin === ORIGINS.variable ? `$${name}` : '...'));
}

/** Keeps a call from bringing marks of its own. */
export const unmarked = (text: string): string => text.replace(/[\uFDD0-\uFDD2]/g, '\uFFFD');
