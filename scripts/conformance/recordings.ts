import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Document, parse, stringify, visit } from 'yaml';
import type { Judgement } from '../../src/agents/claude/types.ts';
import { bash, edit, grep, powershell, read, write } from '../../src/catalogue/calls.ts';
import type { Call } from '../../src/core/call.ts';
import type { FileSet } from '../../src/io/project/types.ts';
import type { SessionOptions } from './job.ts';

const FOLDER = 'test/agents/claude/recorded';
const MAX_FLOW_LENGTH = 90;

/** `prompted` is `passed` with a prompt of Claude Code's own. `calls` holds those that have no verdict yet. */
export const BUCKETS = ['blocked', 'asked', 'approved', 'prompted', 'passed', 'calls'] as const;
export type Bucket = (typeof BUCKETS)[number];

/** A Bash command, `Read: PATH` and the like for a file tool, `PowerShell: COMMAND`, or a whole call. */
export type Shorthand = string | Call | Partial<Record<keyof typeof SHORT_CALLS, string>>;

/** One repository, and calls listed under the verdict that Claude Code gave them. */
export type Recording = Partial<Record<Bucket, Shorthand[]>> & {
  about: string;
  settings?: unknown;
  /** JSON files may be given as data. An absolute path is a file on the machine, outside the project. */
  files?: Record<string, unknown>;
  links?: Record<string, string>;
  cwd?: string;
  session?: SessionOptions;
  /** Those of the calls for which hookproof must answer `unverified`. */
  unverified?: Shorthand[];
};

/** A repository, and the calls to judge in it. */
export interface Sample {
  name: string;
  files: FileSet;
  calls: Call[];
  session?: SessionOptions;
}

const SHORT_CALLS = { Read: read, Write: write, Edit: edit, Grep: grep, PowerShell: powershell };

export function recordingFiles(): string[] {
  return readdirSync(FOLDER).map((name) => `${FOLDER}/${name}`);
}

export function readRecordings(file: string): Recording[] {
  return parse(readFileSync(file, 'utf8'));
}

export function writeRecordings(file: string, recordings: Recording[]): void {
  const document = new Document(recordings, { aliasDuplicateObjects: false });
  document.commentBefore =
    ' Verdicts given by Claude Code. Add calls under `calls:`, then run `npm run conformance -- --record FILE`.';
  visit(document, {
    // A short part of the settings goes on one line, unless a string in it would then need escapes.
    Collection(_, node, ancestors) {
      const json = JSON.stringify(node);
      node.flow = ancestors.length > 4 && json.length <= MAX_FLOW_LENGTH && !json.includes('\\');
    },
    Scalar(_, node) {
      if (typeof node.value === 'string' && needsEscapes(node.value)) node.type = 'BLOCK_LITERAL';
    },
  });
  const layout = { lineWidth: 0, doubleQuotedMinMultiLineLength: Number.POSITIVE_INFINITY };
  writeFileSync(file, document.toString(layout));
}

/** A block scalar shows such text as it is, but cannot hold a carriage return. */
function needsEscapes(text: string): boolean {
  return /^".*\\|^'.*''/.test(stringify(text, { lineWidth: 0 })) && !/\r/.test(text);
}

export function bucketOf({
  verdict,
  builtInPrompt,
}: Partial<Pick<Judgement, 'verdict' | 'builtInPrompt'>>): Bucket | 'unverified' | undefined {
  return verdict === 'passed' && builtInPrompt ? 'prompted' : verdict;
}

/** Even an `unverified` call counts as stopped if what was observed stops it, and nothing can overrule that. */
export function claimsTooMuch({ observedVerdict, mayBeOverruled }: Judgement, real: string): boolean {
  const stops = (verdict: string): boolean => verdict === 'blocked' || verdict === 'asked';
  return stops(observedVerdict) && !mayBeOverruled && !stops(real);
}

export function entriesOf(recording: Recording): { bucket: Bucket; shorthand: Shorthand; call: Call }[] {
  const where = recording.cwd ? { cwd: recording.cwd } : {};
  return BUCKETS.flatMap((bucket) =>
    (recording[bucket] ?? []).map((shorthand) => ({ bucket, shorthand, call: { ...callOf(shorthand), ...where } })),
  );
}

export function sampleOf(recording: Recording): Sample {
  const { about, settings, files, links = {}, session } = recording;
  const contents = Object.entries({ ...(settings !== undefined && { '.claude/settings.json': settings }), ...files });
  return {
    name: about,
    session,
    files: Object.fromEntries([
      ...contents.map(([name, data]) => [name, fileOf(data)]),
      ...Object.entries(links).map(([name, link]) => [name, { link }]),
    ]),
    calls: entriesOf(recording).map(({ call }) => call),
  };
}

/** A script with a `#!` line is executable. */
function fileOf(data: unknown): FileSet[string] {
  const content = typeof data === 'string' ? data : JSON.stringify(data);
  return content.startsWith('#!') ? { content, mode: '755' } : { content };
}

function callOf(shorthand: Shorthand): Call {
  if (typeof shorthand === 'string') return bash(shorthand);
  if ('tool' in shorthand) return shorthand;
  const [tool, text] = Object.entries(shorthand)[0] as [keyof typeof SHORT_CALLS, string];
  return SHORT_CALLS[tool](text);
}
