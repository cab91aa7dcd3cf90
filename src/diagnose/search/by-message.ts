import type { HookSource } from '../../hook-source/read.ts';
import type { HookResult } from '../../verdict/types.ts';
import { printingLine } from '../lines.ts';
import { outputOf } from '../reaction.ts';
import type { Refusal } from '../refusals/probed-code.ts';

const NEARBY_LINES = 6;

/** The refusal beside the line that printed a run's message, for code that cannot be traced. */
export function refusalByMessage(result: HookResult, refusals: Refusal[], source: HookSource): Refusal | undefined {
  const printing = printingLine(source, outputOf(result));
  if (!printing) return undefined;
  // A message comes before its exit, and a reason after its decision.
  const gapTo = ({ line, exitCode }: Refusal): number =>
    exitCode === undefined ? Math.abs(line - printing.line) : line - printing.line;
  const near = refusals.filter(
    (each) => each.file === printing.file && gapTo(each) >= 0 && gapTo(each) <= NEARBY_LINES,
  );
  return near.sort((a, b) => gapTo(a) - gapTo(b))[0];
}
