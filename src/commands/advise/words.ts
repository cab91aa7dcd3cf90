import { memoised } from '../../core/memo.ts';

/** The source of a pattern for any of these words or patterns, whole. An underscore stands for a space. */
export function anyOf(list: string): string {
  return String.raw`(?:${list.trim().replace(/\s+/g, '|').replaceAll('_', ' ')})(?![\w'-])`;
}

/** A pattern that is put together from others, ignores case, and may be broken across lines. */
export function pattern({ raw }: TemplateStringsArray, ...parts: string[]): RegExp {
  return new RegExp(String.raw({ raw: raw.map((text) => text.replace(/\n */g, '')) }, ...parts), 'i');
}

const globalOf = memoised(100, (source): RegExp => new RegExp(source, 'gi'));

export const allMatches = (text: string, { source }: RegExp): string[] => text.match(globalOf(source)) ?? [];

export const CODE = '`[^`]+`';
export const OR = '(?:,? (?:or|and|nor) |, | ?/ ?)';
export const CODE_LIST = `${CODE}(?:${OR}${CODE}){0,20}`;
