import type { Call, Verdict } from '../../core/call.ts';

/** One sentence of prose, in which `backticks` mark code. */
export interface Sentence {
  file: string;
  line: number;
  text: string;
  /** The line that introduces its list or, failing that, its heading. Empty outside a list. */
  lead: string;
  heading: string;
  /** Its neighbours in the paragraph or list item. */
  previous: string;
  next: string;
  /** The folder that its file speaks of, which is `.` for the root. */
  folder: string;
  /** Its file is loaded only for the `paths` in the front matter. */
  isForSomePaths: boolean;
}

export type Ban =
  | { kind: 'run'; command: string; branch?: string }
  | { kind: 'read' | 'edit' | 'commit' | 'delete'; pattern: string }
  | { kind: 'guard'; id: string };

export interface Reading {
  bans: Ban[];
  condition?: string;
  /** The commands and paths that the instruction recommends instead. */
  alternatives: string[];
}

/** Permission rules for `.claude/settings.json`, and scenarios for what no rule can stop, as lines of a policy. */
export type Suggestion = Record<'deny' | 'ask' | 'scenarios', string[]>;

export type Answers = Record<
  'action' | 'stakes' | 'checkable' | 'lasting' | 'seenBroken',
  { answer: 'yes' | 'no' | 'open'; ground: string }
>;

export interface Enforcement {
  /** `stops-everything`: the calls are stopped, but so is ordinary work. */
  status: 'enforced' | 'partly' | 'not-enforced' | 'stops-everything' | 'unverified';
  /** The built-in guards that cover the calls. */
  guards: string[];
  calls: { call: Call; verdict: Verdict; stopped: boolean }[];
  reason?: string;
}

export interface AdvisedInstruction extends Pick<Sentence, 'file' | 'line' | 'text'> {
  /** `depends`: the ban has a condition that no call shows. */
  advice: 'hook' | 'depends' | 'keep';
  answers: Answers;
  /** The words that limit the ban. */
  condition?: string;
  suggestion?: Suggestion;
  enforcement?: Enforcement;
}

export interface Advice {
  schemaVersion: 1;
  files: string[];
  /** The instructions, in the order written. */
  rules: AdvisedInstruction[];
  notJudged: { file: string; line: number; reason: string }[];
}
