// The recorded runs of one test file. test/README.md shows the format.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { parse, stringify } from 'yaml';
import type { RecordedRun } from './result.ts';

const HEADER = '# Written by `npm run test:record`: each result, then the jobs that gave it, by project.\n';
/** Longer output, such as the echo of a large input, is stored compressed. */
const MAX_PLAIN_LENGTH = 4000;

/** A job's runs, one for each of its launches. */
export type Result = RecordedRun[];

export class Recording {
  /** By the digest of the project, then of the job. Equal results that were loaded together are one object. */
  readonly #projects = new Map<string, Map<string, Result>>();

  static load(file: string) {
    const recording = new Recording();
    for (const { runs, jobs } of existsSync(file) ? parse(readFileSync(file, 'utf8')) : []) {
      const result = runs.map(unpackRun);
      for (const [project, digests] of Object.entries<string>(jobs)) {
        for (const job of digests.split(' ')) recording.set(project, job, result);
      }
    }
    return recording;
  }

  get(project: string, job: string) {
    return this.#projects.get(project)?.get(job);
  }

  set(project: string, job: string, result: Result) {
    this.#projects.set(project, (this.#projects.get(project) ?? new Map()).set(job, result));
  }

  addAll(other: Recording) {
    for (const [project, jobs] of other.#projects) {
      for (const [job, result] of jobs) this.set(project, job, result);
    }
  }

  save(file: string) {
    const entries = new Map();
    for (const [project, jobs] of sortedByKey(this.#projects)) {
      for (const [job, result] of sortedByKey(jobs)) {
        const key = JSON.stringify(result.map(packRun));
        const entry = entries.get(key) ?? { runs: result.map(packRun), jobs: new Map() };
        entry.jobs.set(project, `${entry.jobs.get(project) ?? ''} ${job}`.trimStart());
        entries.set(key, entry);
      }
    }
    if (entries.size === 0) return rmSync(file, { force: true });
    const sorted = sortedByKey(entries).map(([, entry]) => entry);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, HEADER + stringify(sorted, { lineWidth: 120, blockQuote: 'literal' }));
  }
}

export function recordingFileOf(testFile: string) {
  return path.join(path.dirname(testFile), 'recordings', path.basename(testFile).replace(/\.test\.ts$/, '.yaml'));
}

function sortedByKey<Value>(map: Map<string, Value>) {
  return [...map].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** What is usual is left out. */
function packRun(run: RecordedRun) {
  const {
    ending,
    exitCode,
    signal,
    exceeded,
    ms,
    stdout,
    stderr,
    wanted,
    standIns,
    differences,
    unmodelled,
    left,
    trace,
  } = run;
  return {
    ending: ending === 'exit' ? undefined : ending,
    exitCode: exitCode ?? undefined,
    signal,
    exceeded,
    ms,
    stdout: packText(stdout),
    stderr: packText(stderr),
    wanted,
    standIns,
    differences,
    unmodelled,
    left: left && packText(JSON.stringify(left)),
    trace: trace && compress(JSON.stringify(trace)),
  };
}

function unpackRun({
  ending = 'exit',
  exitCode = null,
  stdout = '',
  stderr = '',
  left = undefined,
  trace = undefined,
  ...rest
}): RecordedRun {
  const output = { stdout: unpackText(stdout), stderr: unpackText(stderr) };
  return {
    ending,
    exitCode,
    ...output,
    left: left && JSON.parse(unpackText(left)),
    trace: trace && JSON.parse(unpackText(trace)),
    ...rest,
  };
}

function packText(text: string) {
  return text.length > MAX_PLAIN_LENGTH ? compress(text) : text || undefined;
}

function compress(text: string) {
  return { brotli: brotliCompressSync(text).toString('base64') };
}

function unpackText(text: string | { brotli: string }) {
  return typeof text === 'string' ? text : brotliDecompressSync(Buffer.from(text.brotli, 'base64')).toString();
}
