import { createReadStream } from 'node:fs';
import { messageOf, UserError } from '../../core/errors.ts';
import { oneLine } from '../../core/text/plain.ts';
import { type Report, reportSchema } from './schema.ts';

const MAX_MEBIBYTES = 256;
const MAX_DEPTH = 200;

/** Reads a JSON report from a file or a pipe, or from standard input for `-`. */
export async function readReport(file: string): Promise<Report> {
  try {
    return parseReport(await readText(file));
  } catch (error) {
    throw new UserError(oneLine(`Cannot read the report ${file}: ${reasonOf(error)}`));
  }
}

function reasonOf(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return 'there is no such file.';
  return code === 'EISDIR' ? 'it is a folder.' : messageOf(error);
}

async function readText(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file, { highWaterMark: 2 ** 20 })) {
    size += chunk.length;
    if (size > MAX_MEBIBYTES * 2 ** 20) throw new Error(`it is larger than ${MAX_MEBIBYTES} MiB.`);
    chunks.push(chunk);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks));
  } catch {
    throw new Error('it is not UTF-8. Save it with --output, because > writes UTF-16 in Windows PowerShell.');
  }
}

function parseReport(text: string): Report {
  if (!text.trim()) throw new Error('it is empty.');
  let value: { schemaVersion?: unknown } | null;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Error(`it is not JSON. Save a report with --format json. ${messageOf(error)}`);
  }

  const version = value?.schemaVersion;
  if (version === undefined) throw new Error('it is not a hookproof report, because it has no schemaVersion.');
  if (typeof version === 'number' && version > 1) {
    throw new Error(`its schemaVersion is ${version}, and this hookproof reads 1. Upgrade hookproof.`);
  }
  if (isDeeperThan(value, MAX_DEPTH)) throw new Error(`it is nested more than ${MAX_DEPTH} levels deep.`);

  const result = reportSchema.safeParse(value);
  if (result.success) return inUtc(result.data);
  const [issue] = result.error.issues;
  throw new Error(`${issue?.path.join('.')} is not valid. ${issue?.message}.`);
}

/** Times are compared and shown as text, and a waiver's last day is a day in UTC. */
function inUtc(report: Report): Report {
  const { createdAt } = report;
  return createdAt.endsWith('Z') ? report : { ...report, createdAt: new Date(createdAt).toISOString() };
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((child) => isDeeperThan(child, depth - 1));
}
