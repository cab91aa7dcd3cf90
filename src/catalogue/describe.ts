import type { Call } from '../core/call.ts';
import type { Condition } from '../core/conditions.ts';

/** A call in a few words, as a person would name it: `cat .env`, or `Read .env`. */
export function describeCall({ tool, input, cwd }: Call): string {
  const target = input.file_path ?? input.notebook_path ?? input.path;
  const text =
    tool === 'Bash' && typeof input.command === 'string'
      ? input.command
      : `${tool} ${typeof target === 'string' ? target : JSON.stringify(input)}`;
  const short = text.replaceAll('{{project}}/', '').replaceAll('{{project}}', '<project>').replaceAll('{{home}}', '~');
  return cwd ? `${short} (from ${cwd}/)` : short;
}

export function describeCondition(condition: Condition): string {
  switch (condition.kind) {
    case 'without':
      return `without ${condition.program}`;
    case 'subdirectory':
      return 'from a subdirectory';
    case 'spaced-path':
      return "with a space in the project's path";
    case 'large-input':
      return 'with a 256 KiB input';
    case 'encoding':
      return 'with non-ASCII text under a non-UTF-8 locale';
  }
}
