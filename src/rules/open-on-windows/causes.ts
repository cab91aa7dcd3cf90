// For each way in which a hook loses a refusal on Windows: what to say, and which line to show.
import type { Location } from '../../core/location.ts';
import { errorLocation } from '../../diagnose/crash.ts';
import { printingLine } from '../../diagnose/lines.ts';
import type { HookSource } from '../../hook-source/read.ts';
import { findLine } from '../../hook-source/search.ts';
import type { WindowsLoss } from '../../runner/windows/types.ts';

interface Explanation {
  /** Completes "On Windows…". */
  why: string;
  fix: string;
  at?: Location;
}

const THROUGH_POWERSHELL = 'commands go through the PowerShell tool';
const NAMES_BASH = /["']Bash["']|[=(|] *Bash\b|^\s*Bash[)|]/;

export function explain({ cause, usual, result }: WindowsLoss, source: HookSource): Explanation {
  const { fields } = usual.hook;
  switch (cause) {
    case 'matcher':
      return {
        why: `${THROUGH_POWERSHELL}, which its matcher lacks`,
        fix: 'Add `PowerShell` to the matcher, as in `Bash|PowerShell`, and to any test of `tool_name`.',
        at: fields.matcher,
      };
    case 'if':
      return {
        why: `${THROUGH_POWERSHELL}, and its \`if\` names Bash alone`,
        fix: 'An `if` holds one rule, so add a second handler with `PowerShell(…)`.',
        at: fields.if,
      };
    case 'tool-name':
      return {
        why: `${THROUGH_POWERSHELL}, and it checks that \`tool_name\` is \`Bash\``,
        fix: 'Accept `PowerShell` as well. Its command is in `tool_input.command` too.',
        at: findLine(source, NAMES_BASH, /tool_name/),
      };
    case 'start':
      return {
        why: 'it does not start, because a hook with `args` must name a real executable there',
        fix: 'Name the interpreter in `command` and the script in `args`, or leave `args` out.',
        at: fields.command,
      };
    default:
      return {
        why: 'paths come with backslashes and a drive letter, as in `C:\\Users\\dev`, and it expects `/`',
        fix: 'Replace each backslash with `/` before you compare a path, and match a part such as `/src/`, not its start.',
        at: errorLocation(result?.run, source) ?? slashLine(source, usual),
      };
  }
}

/** The line that has a slash beside a part of the refused path. */
function slashLine(source: HookSource, { input: { call }, answer }: WindowsLoss['usual']): Location | undefined {
  const parts = String(call?.input.file_path ?? '').match(/\w{2,}(?![\w}])/g) ?? [];
  const beside = parts.map((part) => new RegExp(String.raw`/\)?[\\.]*${part}\b|\b${part}\\?/`));
  const code = { ...source, lines: source.lines.filter(({ text }) => !text.startsWith('#!')) };
  return findLine(code, ...beside.reverse(), /split\(["']\/["']|##\*\//) ?? printingLine(source, answer.reason ?? '');
}
