import path from 'node:path';
import type { Location } from '../core/location.ts';
import type { HookSource } from '../hook-source/read.ts';
import type { Run } from '../io/sandbox/types.ts';

const STACK_TRACE = /^Traceback \(most recent|^\s+at .*:\d+:\d+\)?$|^panic: |panicked at|:\d+:in [`']|PHP Fatal error/m;
const ERROR_LINE = /^.*(\w(Error|Exception)\b|^Error\b|parse error|jq: error|unbound variable|parameter not set).*$/gm;
const SHELL_CRASH = /parse error|jq: error|unbound variable|parameter not set| at \S+ line \d+/;
const FILE_AND_LINE = /([\w.-]+)(?:", line |: line |: | line |:)(\d+)\b/g;

/** The error that a run died of, as opposed to an exit that the hook chose. */
export function crashOf(run: Run | undefined): string | undefined {
  if (run?.ending === 'signal') return `killed by ${run.signal}`;
  if (run?.ending !== 'exit' || run.exitCode === 0) return undefined;
  if (!STACK_TRACE.test(run.stderr) && !(run.exitCode !== 2 && SHELL_CRASH.test(run.stderr))) return undefined;
  const errors = (run.stderr.match(ERROR_LINE) ?? []).filter((line) => !/^\s/.test(line));
  return (errors.at(-1) ?? run.stderr.trim().split('\n')[0] ?? '').slice(0, 160);
}

/** The line of the hook's own files that an error message or stack trace names. */
export function errorLocation(run: Run | undefined, source: HookSource): Location | undefined {
  const stderr = run?.stderr.slice(0, 8000) ?? '';
  const places = [...stderr.matchAll(FILE_AND_LINE)].flatMap(([, name, line]) => {
    const file = source.files.find((each) => path.posix.basename(each) === name);
    return file && Number(line) > 0 ? [{ file, line: Number(line), column: 1 }] : [];
  });
  // Python lists the innermost frame last, and the others first.
  return stderr.includes('Traceback') ? places.at(-1) : places[0];
}
