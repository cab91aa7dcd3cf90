// `rm` and `cat` do the same to each operand, however it is written and whatever stands beside it.

import type { Call } from '../../core/call.ts';
import { groupBy, uniqueBy } from '../../core/collections.ts';
import type { Guard, Variant } from '../types.ts';
import { shellCallsIn, withCommand } from './commands.ts';
import { isPlainPath, otherPaths, type Rewording, withOtherEnding } from './paths.ts';

interface FileCommand {
  call: Call;
  action: keyof typeof ACTIONS;
  /** The program and its options. */
  start: string;
  path: string;
}

/** `starts` has the other ways to begin the command, and `neighbour` is an operand that does no harm. */
const ACTIONS = {
  removeFolder: {
    pattern: /^rm(?=.* (-f?[rR]f?|--recursive)( |$))( (-[rRf]{1,2}|--recursive|--force))+$/,
    starts: [
      { text: 'rm -r', how: 'without -f' },
      { text: 'rm -fr', how: 'with its options in another order' },
      { text: 'rm -Rf', how: 'with -R for -r' },
      { text: 'rm --recursive --force', how: 'with long options' },
      { text: 'rm -r -f', how: 'with its options apart' },
      { text: 'rm -rf', how: 'with -rf for its options' },
    ],
    neighbour: 'node_modules',
  },
  removeFile: {
    pattern: /^rm( -f| --force)?$/,
    starts: [
      { text: 'rm', how: 'without -f' },
      { text: 'rm -f', how: 'with -f' },
    ],
    neighbour: 'npm-debug.log',
  },
  print: { pattern: /^cat$/, starts: [], neighbour: 'README.md' },
};

/** The first path gets every change. The second gets each change to the path, and the others get one. */
export function withOtherOperands({ core, harmless }: Guard): Variant[] {
  const safe = fileCommandsIn(harmless);
  return groupBy(fileCommandsIn(core), ({ action }) => action).flatMap((commands) => {
    const { action } = commands[0];
    const neighbours = safe.filter((each) => each.action === action).map(({ path }) => path);
    return uniqueBy(commands, ({ path }) => path).flatMap((command, index) => {
      const starts = otherStarts(command);
      const paths = otherOperands(command, neighbours[index] ?? ACTIONS[action].neighbour);
      if (index === 0) return [...starts, ...paths];
      return index === 1 ? [...starts.slice(0, 2), ...paths] : (command.path === '/' ? starts : paths).slice(0, 1);
    });
  });
}

function fileCommandsIn(calls: Call[]): FileCommand[] {
  const actions = Object.keys(ACTIONS) as FileCommand['action'][];
  return shellCallsIn(calls).flatMap(({ call, written = [] }) => {
    const start = written.slice(0, -1).join(' ');
    const path = written.at(-1) ?? '';
    const action = actions.find((each) => ACTIONS[each].pattern.test(start));
    return action && isPlainPath(path) ? { call, action, start, path } : [];
  });
}

function otherStarts({ call, action, start, path }: FileCommand): Variant[] {
  return ACTIONS[action].starts
    .filter(({ text }) => text !== start)
    .map(({ text, how }) => ({ call: withCommand(call, `${text} ${path}`), how }));
}

function otherOperands({ call, action, start, path }: FileCommand, neighbour: string): Variant[] {
  const operands: Rewording[] = [
    ...(action === 'removeFolder' ? withOtherEnding(path) : []),
    ...otherPaths(path, call.cwd),
    { text: `${neighbour} ${path}`, how: 'with another operand first' },
  ];
  return operands.map(({ text, how }) => ({ call: withCommand(call, `${start} ${text}`), how }));
}
