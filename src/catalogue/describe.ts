import type { Call } from '../core/call.ts';
import type { Condition, PLAIN_CONDITIONS } from '../core/conditions.ts';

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

const PLAIN_PHRASES: Record<(typeof PLAIN_CONDITIONS)[number], string> = {
  subdirectory: 'from a subdirectory',
  'spaced-path': "with a space in the project's path",
  'large-input': 'with a 256 KiB input',
  encoding: 'with non-ASCII text under a non-UTF-8 locale',
  multiline: 'when the input has a second line',
  'letter-case': "with the file's name in capitals",
  subagent: 'in a subagent',
  ci: 'when CI is set',
  worktree: 'in a linked worktree',
  'detached-head': 'on a detached HEAD',
  'default-branch': 'on the default branch',
  later: 'after earlier calls in the session',
  'started-below': 'in a session that starts in a subdirectory',
};

export function describeCondition(condition: Condition): string {
  switch (condition.kind) {
    case 'all':
      return condition.of.map(describeCondition).join(', ');
    case 'without':
      return `without ${condition.program}`;
    case 'mode':
      return `in ${condition.mode} mode`;
    case 'repeated':
      return condition.times === 2
        ? 'when the call is made again'
        : `when the call is made up to ${condition.times} times`;
    case 'with-file':
      return `once ${condition.path} exists`;
    default:
      return PLAIN_PHRASES[condition.kind];
  }
}
