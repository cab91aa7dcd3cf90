/** Puts `text` in place of what stands from `start` up to `end`. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

export type Edit = { file: string } & (Splice | { executable: true });
