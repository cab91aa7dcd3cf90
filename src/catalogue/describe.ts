import type { Call } from '../core/call.ts';
import type { Condition, PLAIN_CONDITIONS } from '../core/conditions.ts';
import type { Given } from '../core/given.ts';

/** A call in a few words, as a person would name it: `cat .env`, or `Read .env`. */
export function describeCall({ tool, input, cwd, given }: Call): string {
  const target = input.file_path ?? input.notebook_path ?? input.path;
  const { command } = input;
  const inProject = (text: string): string => text.replaceAll('{{project}}/', '').replaceAll('{{home}}', '~');
  const fields = typeof target === 'string' ? target : JSON.stringify(input);
  // A command is shown as it is written, since that is what a pattern has to match.
  const text =
    typeof command === 'string' ? `${tool === 'Bash' ? '' : `${tool} `}${command}` : `${tool} ${inProject(fields)}`;
  const short = text.replace(/\{\{(project|home)\}\}/g, '<$1>');
  return withRemarks(short, [...(cwd ? [`from ${cwd}/`] : []), ...describeGiven(given)]);
}

/** A call or, for an event that has none, what was set in its payload. */
export function describeInput({ call, fields = {}, given }: { call?: Call; fields?: object; given?: Given }): string {
  if (call) return describeCall(call);
  const [value = 'its input'] = Object.values(fields).filter((each) => typeof each === 'string');
  return withRemarks(value, describeGiven(given));
}

function withRemarks(text: string, remarks: string[]): string {
  return remarks.length > 0 ? `${text} (${remarks.join(', ')})` : text;
}

export function describeGiven(given: Given = {}): string[] {
  const { branch, behind, files = {}, staged = {}, committed = {}, commands = {}, transcript, env = {} } = given;
  const named = (names: string[], how: string): string[] =>
    names.length > 0 ? [`${names[0]}${names.length > 1 ? ` and ${names.length - 1} more` : ''} ${how}`] : [];
  const where = <Value>(record: Record<string, Value>, test: (value: Value) => boolean): string[] =>
    Object.entries(record).flatMap(([name, value]) => (test(value) ? name : []));
  return [
    ...(branch ? [`on ${branch}`] : []),
    ...(behind ? ['behind origin'] : []),
    ...named(
      where(files, (content) => content !== null),
      'changed',
    ),
    ...named(
      where(files, (content) => content === null),
      'removed',
    ),
    ...named(Object.keys(staged), 'staged'),
    ...named(Object.keys(committed), 'committed'),
    ...named(
      where(commands, ({ exit }) => exit !== 0),
      'failing',
    ),
    ...named(
      where(commands, ({ exit }) => exit === 0),
      'passing',
    ),
    ...(transcript ? ['after earlier work'] : []),
    ...Object.entries(env).map(([name, value]) => `${name}=${value}`),
  ];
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
  macos: 'on a stock Mac',
  windows: 'on Windows',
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
