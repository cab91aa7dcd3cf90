const PREAMBLE = /^(?:#[^\n]*\n)*(?:\r?\n(?:\r?\n|#[^\n]*\n)*(?=set +[-+]))?(?:set +[-+][^\n]*\n)*/;

/** Where a shell script's own work starts: after its opening comment and its `set` lines. */
export function endOfPreamble(script: string): number {
  return PREAMBLE.exec(script)?.[0].length ?? 0;
}
