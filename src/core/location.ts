/** Lines and columns count from 1. `file` is relative to the project; a baseline's file is absolute. */
export interface Location {
  file: string;
  line: number;
  column: number;
}

export function isSameLocation(a: Partial<Location> | undefined, b: Location): boolean {
  return a?.file === b.file && a.line === b.line && a.column === b.column;
}
