import { isDebugging } from '../core/debug.ts';
import { clip, oneLine, printable } from '../core/text/plain.ts';

export interface ProgressLine {
  update(text: string): void;
  clear(): void;
}

const ERASE_LINE = '\r\x1b[K';

let shown = '';

function show(line: string): void {
  if (line !== shown) process.stderr.write(ERASE_LINE + line);
  shown = line;
}

/** One line on standard error that is rewritten in place. Off a terminal, or beside the debug log, it prints nothing. */
export function progressLine(): ProgressLine {
  const { stderr } = process;
  const live = stderr.isTTY && process.env.TERM !== 'dumb' && !isDebugging();
  return {
    update(text) {
      // A line that wraps could not be erased.
      if (live) show(clip(oneLine(text), (stderr.columns || 80) - 1));
    },
    clear: () => show(''),
  };
}

/** Takes the place of the progress line, if one is shown. */
export function warn(text: string): void {
  show('');
  console.error(`warning: ${printable(text)}`);
}
