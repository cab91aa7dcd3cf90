import { UserError } from '../../core/errors.ts';
import { digest } from '../../core/text/digest.ts';

/** Part `index`, counted from 1, of `of` parts. */
export interface Shard {
  index: number;
  of: number;
}

export function parseShard(text: string): Shard {
  const [, index = 0, of = 0] = /^\s*(\d{1,6})\s*\/\s*(\d{1,6})\s*$/.exec(text)?.map(Number) ?? [];
  if (index < 1 || index > of) {
    throw new UserError(`A shard is written I/N, with I from 1 to N, such as 2/4; got ${JSON.stringify(text)}.`);
  }
  return { index, of };
}

/** Depends on the name alone, so a repository keeps its shard and its cache when others are added or removed. */
export function inShard(name: string, shard: Shard | undefined): boolean {
  return !shard || Number.parseInt(digest(name.toLowerCase()).slice(0, 8), 16) % shard.of === shard.index - 1;
}
