/** Puts `text` in place of what stands from `start` up to `end`. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** A splice of a file that does not exist makes that file. */
export type Edit = { file: string } & (Splice | { executable: true } | { renameTo: string });
