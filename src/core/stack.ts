// Node can map stacks itself, but only for files that load after it is asked to, which is too late for `--debug`.
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';

const FRAME = /^\s+at /;
const POSITION = /^\s+at (?:async )?(?:.*? \()?(.+):(\d+):(\d+)\)?$/;

/** The frames of an error's stack, as places in the source. The message is left out: it may quote a repository. */
export function stackFrames({ stack = '', message }: Error): string[] {
  const lines = stack.replace(message, '').split('\n');
  return lines.filter((line) => FRAME.test(line)).map(mapFrame);
}

function mapFrame(frame: string): string {
  const [, bundle, line, column] = POSITION.exec(frame) ?? [];
  const origin = bundle && readSourceMap(bundle)?.findEntry(Number(line) - 1, Number(column) - 1);
  if (!origin || !('originalSource' in origin)) return frame;
  const file = origin.originalSource.replace(/^\.\.\//, '');
  return `    at ${file}:${origin.originalLine + 1}:${origin.originalColumn + 1}`;
}

function readSourceMap(bundle: string): SourceMap | undefined {
  try {
    return new SourceMap(JSON.parse(readFileSync(`${bundle}.map`, 'utf8')));
  } catch {
    return undefined;
  }
}
