import { parse } from 'unbash';
import type { Call } from '../../src/core/call.ts';
import { expandHome, portable, resolvePath } from './paths.ts';
import { execute } from './programs/execute.ts';
import { Shell } from './shell.ts';
import { walk } from './syntax/walk.ts';
import { UnreadableCall } from './trace.ts';
import type { Action, CallContext, FileUse } from './types.ts';
import { marksIn, unmarked } from './unknown.ts';
import { hasWildcard } from './wildcards.ts';

type Input = Call['input'];

/** Everything that a tool call would do, as far as can be told without running it. */
export function actionsOf(tool: string, input: Input, context: CallContext): Action[] {
  // A long script does the same thing many times over, and the guards need see it only once.
  const all = directActions(tool, input, context);
  const actions = [
    ...new Map(all.map((action) => [action.kind === 'run' ? action : JSON.stringify(action), action])).values(),
  ];
  return actions.concat(actions.flatMap((action) => throughLink(action, context)));
}

function directActions(tool: string, input: Input, context: CallContext): Action[] {
  const text = (field: string): string => {
    const value = input[field];
    if (typeof value !== 'string') throw new UnreadableCall(`this ${tool} call has no \`${field}\``);
    return unmarked(value);
  };
  switch (tool) {
    case 'Bash':
      return shellActions(context, (shell) => shell.walk(parse(text('command'))));
    case 'Monitor':
      return input.command === undefined ? [] : directActions('Bash', input, context);
    case 'PowerShell': {
      // Its simple commands read much as Bash's do.
      const command = text('command')
        .replaceAll('\\', '/')
        .replace(/\$env:/gi, '$');
      return shellActions(context, (shell) => shell.walkText(command));
    }
    case 'Read':
      return [fileUse('read', text('file_path'), context)];
    case 'Write':
    case 'Edit':
    case 'MultiEdit':
      return [fileUse('write', text('file_path'), context)];
    case 'NotebookEdit':
      return [fileUse('write', text('notebook_path'), context)];
    case 'Grep': {
      const folder = input.path ? text('path') : '.';
      const globs = input.glob ? alternativesOf(text('glob')).filter((glob) => !glob.startsWith('!')) : [];
      return [folder, ...globs.map((glob) => `${folder}/**/${glob}`)].map((path) => fileUse('read', path, context));
    }
    default:
      return tool.startsWith('mcp__') ? mcpActions(tool, input, context) : [];
  }
}

function shellActions(context: CallContext, follow: (shell: Shell) => string): Action[] {
  const shell = Shell.start({ walk, execute }, context);
  const output = follow(shell);
  const { actions } = shell.trace;
  for (const index of marksIn(output, 'output').filter(Boolean)) {
    const action = actions[Number(index)];
    if (action?.kind === 'run') action.shown = true;
  }
  for (const name of marksIn(output, 'variable')) actions.push({ kind: 'print-variable', name });
  for (const name of marksIn(output, 'environment')) actions.push({ kind: 'print-environment', name });
  return actions;
}

/** An MCP tool is known only by its name and the names of its fields. */
function mcpActions(tool: string, input: Input, context: CallContext): Action[] {
  const verb = tool.slice(tool.lastIndexOf('__') + 2).toLowerCase();
  const changes = /write|edit|create|update|append|move|rename|replace/.test(verb) ? 'write' : 'read';
  const kind = /delete|remove/.test(verb) ? 'delete' : changes;
  return Object.entries(input).flatMap(([field, value]) =>
    [value].flat().flatMap((each): Action[] => {
      if (typeof each !== 'string') return [];
      const text = unmarked(each);
      if (/^(command|cmd)$/.test(field)) return shellActions(context, (shell) => shell.walkText(text));
      const isQuery = /^(sql|statements?)$/.test(field) || (field === 'query' && /sql|query|execute/.test(verb));
      if (isQuery) return [{ kind: 'query', text }];
      const isPath = /(paths?|file|filename|source|destination)$/i.test(field) && !/list|info|stat/.test(verb);
      return isPath ? [{ ...fileUse(kind, text, context), tree: /dir|folder/.test(verb) }] : [];
    }),
  );
}

function fileUse(kind: FileUse['kind'], path: string, { cwd, home }: CallContext): FileUse {
  return { kind, path: resolvePath(cwd, expandHome(portable(path), home)), tree: true };
}

/** The patterns in the Grep tool's `glob`, such as `*.{ts,env}` or `*.ts,.env`. */
function alternativesOf(glob: string): string[] {
  const [, before, choices, after] = /^([^{]*)\{([^}]*)\}(.*)$/.exec(glob) ?? [];
  return choices === undefined ? glob.split(/[\s,]+/) : choices.split(',').map((each) => `${before}${each}${after}`);
}

/** Reading or writing a link reads or writes what it points to. */
function throughLink(action: Action, { disk }: CallContext): FileUse[] {
  if (action.kind !== 'read' && action.kind !== 'write' && action.kind !== 'pass') return [];
  const path = action.path.startsWith('/') && !hasWildcard(action.path) ? disk.realPath(action.path) : undefined;
  return path === undefined || path === action.path ? [] : [{ ...action, path }];
}
