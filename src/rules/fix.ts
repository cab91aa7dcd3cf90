import type { Configuration, Hook } from '../agents/claude/types.ts';
import type { Program } from '../hook-source/read.ts';
import type { Files } from '../io/project/types.ts';
import type { Finding } from '../report/model/schema.ts';

/** Puts `text` in place of what stands from `start` up to `end`. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

export type Edit = { file: string } & (Splice | { executable: true });

/** A repair that may work. Only an audit can tell. */
export interface Candidate {
  /** What it does, as an order: "Exit with 2". */
  summary: string;
  edits: Edit[];
}

export interface Fault {
  finding: Finding;
  files: Files;
  configuration: Configuration;
}

export interface HookFault extends Fault {
  hook: Hook;
  program: Program;
  /** What the hook did in the run that shows the fault. */
  run?: Finding['evidence'][number]['runs'][number];
}

/** Gives the likeliest candidate first. One with no edits is passed over. */
export type Fix<Given = HookFault> = (fault: Given) => Candidate[];
