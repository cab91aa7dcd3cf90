/** Lines and columns count from 1. `file` is relative to the project; a baseline's file is absolute. */
export interface Location {
  file: string;
  line: number;
  column: number;
}
