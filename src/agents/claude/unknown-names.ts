// What was probably meant by a name that Claude Code does not know.
import { nearest } from '../../core/text/nearest.ts';
import { RETIRED_TOOLS, TOOLS } from './tools.ts';

/** Why a name in a matcher or an `if` reaches no tool. */
export function whyNoTool(name: string): string {
  if (name.startsWith('mcp__')) return `"${name}" is compared exactly, and an MCP tool is named mcp__server__tool`;
  if (RETIRED_TOOLS.has(name)) return `Claude Code no longer has a tool named ${name}`;
  if (name.includes(' ')) return 'names are separated by "|" or ",", not by spaces';
  const cased = TOOLS.find((tool) => tool.toLowerCase() === name.toLowerCase());
  return cased ? `tool names are case-sensitive, and the tool is ${cased}` : `Claude Code has no tool named "${name}"`;
}

/** What other agents call these tools. */
const FOREIGN_NAMES: [RegExp, string][] = [
  [/^(shell|terminal|sh|exec|command|run_?(shell_?)?command|execute_?(command|bash))$/i, 'Bash'],
  [/^(read_?file|file_?read|view)$/i, 'Read'],
  [/^(write_?file|file_?write|create(_?file)?)$/i, 'Write'],
  [/^(edit_?file|file_?edit|update|str_?replace\w*|apply_?patch)$/i, 'Edit'],
];

/** The tool that an unknown name most likely stands for. */
export function intendedTool(name: string): string | undefined {
  return (
    RETIRED_TOOLS.get(name) ?? FOREIGN_NAMES.find(([pattern]) => pattern.test(name))?.[1] ?? closeName(name, TOOLS)
  );
}

/** The known name of which this is probably a misspelling. */
export function closeName(name: string, known: readonly string[]): string | undefined {
  const found = nearest(name, known);
  const sameStart = found?.slice(0, 2).toLowerCase() === name.slice(0, 2).toLowerCase();
  return sameStart && Math.abs((found?.length ?? 0) - name.length) <= 2 ? found : undefined;
}
