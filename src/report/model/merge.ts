import { UserError } from '../../core/errors.ts';
import { listed, plainPhrase } from '../../core/text/phrase.ts';
import { oneLine } from '../../core/text/plain.ts';
import { buildReport } from './build.ts';
import { byName } from './by-name.ts';
import { isPrivate } from './privacy.ts';
import type { Report } from './schema.ts';

/** A report, and its name for error messages. */
export interface Part {
  name: string;
  report: Report;
}

/** A report can claim any number of shards, so the search for missing ones needs an end. */
const MAX_MISSING = 1000;

function reject(reason: string): never {
  throw new UserError(oneLine(`Cannot merge: ${reason}`));
}

function requireSame(parts: Part[], what: string, pick: (report: Report) => unknown): void {
  const [first, ...rest] = parts;
  const different =
    first && rest.find(({ report }) => JSON.stringify(pick(report)) !== JSON.stringify(pick(first.report)));
  if (different) reject(`${first.name} and ${different.name} ${what}.`);
}

function requireEveryShard(parts: Part[], total: number): void {
  const seen = new Map<number, string>();
  for (const { name, report } of parts) {
    const index = report.scope?.shard?.index ?? 0;
    if (index > total) reject(`${name} claims to be shard ${index} of ${total}.`);
    if (seen.has(index)) reject(`${seen.get(index)} and ${name} are both shard ${index} of ${total}.`);
    seen.set(index, name);
  }
  const missing: string[][] = [];
  for (let index = 1; index <= total && missing.length < MAX_MISSING; index += 1) {
    if (!seen.has(index)) missing.push([String(index)]);
  }
  const numbers = plainPhrase(listed(missing, 10));
  if (missing.length === 1) reject(`shard ${numbers} of ${total} is missing.`);
  if (missing.length > 1) reject(`shards ${numbers} of ${total} are missing.`);
}

function requireDistinct(parts: Part[]): void {
  const seen = new Map<string, Part>();
  for (const part of parts) {
    for (const repository of part.report.repositories) {
      const { name } = repository;
      const other = seen.get(name);
      if (other && other !== part) {
        const what = isPrivate(repository) ? 'a private repository' : name;
        reject(`${other.name} and ${part.name} both cover ${what}. To compare two reports, use --previous.`);
      }
      seen.set(name, part);
    }
  }
}

/** Joins every shard of one scan, or separate audits of local folders. The order of the parts makes no difference. */
export function mergeReports(parts: Part[]): Report {
  const rank = ({ scope }: Report): number => scope?.shard?.index ?? 0;
  const reports = parts
    .map(({ report }) => report)
    .sort((a, b) => rank(a) - rank(b) || byName(a.repositories[0] ?? { name: '' }, b.repositories[0] ?? { name: '' }));
  const [first] = reports;
  if (!first) reject('there is no report.');
  const total = reports.find(({ scope }) => scope?.shard)?.scope?.shard?.of;
  if (reports.length === 1 && !total) return first;

  requireSame(parts, 'were made under different policies', ({ policy }) => policy.digest);
  requireSame(parts, 'were made by different versions of hookproof', ({ tool }) => tool.version);
  const isOneScan = reports.some(({ scope }) => scope?.shard ?? scope?.owner);
  if (isOneScan) {
    requireSame(parts, 'are not shards of the same split', ({ scope }) => scope?.shard?.of);
    requireSame(parts, 'cover different sets of repositories', ({ scope }) => [scope?.owner, scope?.digest]);
  }
  if (total) requireEveryShard(parts, total);
  else requireDistinct(parts);

  const merged = buildReport(
    reports.flatMap(({ repositories }) => repositories),
    {
      policy: first.policy,
      sandbox: reports.find(({ sandbox }) => sandbox)?.sandbox,
      scope: isOneScan && first.scope ? { ...first.scope, shard: undefined } : undefined,
      errors: [...new Set(reports.flatMap(({ errors }) => errors))].sort(),
      // The report is as old as its oldest part.
      createdAt: reports.map(({ createdAt }) => createdAt).sort((a, b) => Date.parse(a) - Date.parse(b))[0],
    },
  );
  const departed = isOneScan ? reports.flatMap((report) => report.departed ?? []).sort(byName) : [];
  const previous = reports.find((report) => report.previous)?.previous;
  return { ...merged, tool: first.tool, previous, departed: departed.length > 0 ? departed : undefined };
}
