import type { Call, Verdict } from '../../core/call.ts';

/** One sentence of prose, in which `backticks` mark code. */
export interface Sentence {
  file: string;
  line: number;
  text: string;
  /** The line that introduces its list or, failing that, its heading. Empty unless it opens a list item. */
  lead: string;
  isHeading?: boolean;
}

export const QUESTIONS = {
  action: 'Is it about an action?',
  stakes: 'Is it about safety, money or data?',
  checkable: 'Can a program check it?',
  lasting: 'Is a breach hard to undo?',
  seenBroken: 'Has the model been seen to break it?',
};
export type Question = keyof typeof QUESTIONS;

export interface Reply {
  answer: 'yes' | 'no' | 'open';
  /** The reason for the answer. */
  ground: string;
}

export type Replies = Record<Question, Reply>;

export interface Enforcement {
  /** `stops-everything`: the calls are stopped, but so is ordinary work. */
  status: 'enforced' | 'partly' | 'not-enforced' | 'stops-everything' | 'unverified';
  /** The built-in guards that the calls come from. */
  guards: string[];
  calls: { call: Call; verdict: Verdict; stopped: boolean }[];
  reason?: string;
}

export interface AdvisedInstruction extends Pick<Sentence, 'file' | 'line' | 'text'> {
  /** `depends`: the open question decides. */
  advice: 'hook' | 'depends' | 'keep';
  answers: Replies;
  enforcement?: Enforcement;
}

export interface Advice {
  schemaVersion: 1;
  files: string[];
  /** The instructions. */
  rules: AdvisedInstruction[];
  notJudged: { file: string; line: number; reason: string }[];
}
