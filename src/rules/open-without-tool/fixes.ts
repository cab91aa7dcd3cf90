// A hook that fails open where a program that it uses is not installed.

import { setValue } from '../../agents/claude/settings/json-edit.ts';
import { partOf } from '../../core/conditions.ts';
import type { Splice } from '../../core/text/edit.ts';
import { insertion, newlineOf } from '../../core/text/splices.ts';
import { endOfPreamble } from '../../hook-source/edit/preamble.ts';
import { entryAt } from '../../hook-source/edit/settings.ts';
import { shellCommandOf, snippetsOf } from '../../hook-source/edit/snippets.ts';
import type { HookEvidence } from '../../runner/evidence.ts';
import type { FailOpenCase } from '../../verdict/types.ts';
import type { HookFix } from '../fix.ts';
import { failOpenUnder } from '../shared/fail-open.ts';

const CHOOSES_TO_FAIL_OPEN = /#.*\bfail(s|ing)?[- ]open\b/i;

export function openWithout(program: string, subject: HookEvidence): FailOpenCase[] {
  return failOpenUnder('without', subject).filter(
    ({ callResult: { condition } }) => partOf(condition, 'without')?.program === program,
  );
}

/** Failing closed stops all work on such a machine, which only a call that the policy requires is worth. */
export function isWorthBlocking(cases: FailOpenCase[]): boolean {
  return cases.some(({ callResult }) => callResult.required);
}

export const blockWithoutTool: HookFix = (context) => {
  const { finding, hook, files } = context;
  const name = partOf(finding.evidence[0]?.condition, 'without')?.program;
  // Without `python`, the cure is to call `python3`.
  if (!name || name === 'python' || !isWorthBlocking(openWithout(name, context))) return [];
  const check = `command -v ${name} >/dev/null || { ${refusalFor(name).join('; ')}; }`;
  const summary = `Block when ${name} is not installed`;

  const shell = snippetsOf(context).filter(({ language }) => language === 'shell');
  if (shell.some(({ text }) => CHOOSES_TO_FAIL_OPEN.test(text))) return [];
  // A second test above the hook's own would leave that one dead, and its message false.
  const testing = shell.find(({ text }) => new RegExp(`\\b(command -v|which|type|hash) +${name}\\b`).test(text));
  if (testing) return [{ summary, edits: testing.edit(inPlaceOfSilentExit(testing.text, name)) }];

  const script = shell.find(({ isInline }) => !isInline);
  const inScript = script?.edit([afterPreamble(script.text, check)]);
  const inCommand = shellCommandOf(context)?.edit([insertion(0, `${check}; `)]);
  const entry = entryAt(files, hook.fields.command);
  const onFailure = entry?.becomes(setValue(entry.text, [...entry.path.slice(0, -1), 'onFailure'], 'block'));
  return [inScript, inCommand, onFailure].map((edits = []) => ({ summary, edits }));
};

/** In a script with paragraphs it is one of its own, so that the comment above is not read as being about it. */
function afterPreamble(text: string, line: string): Splice {
  const at = endOfPreamble(text);
  const newline = newlineOf(text);
  const gap = at > 0 && text.startsWith(newline, at) ? newline : '';
  return insertion(at, gap + line + newline);
}

/** Only where no comment or message explains the exit. */
function inPlaceOfSilentExit(text: string, name: string): Splice[] {
  const test = String.raw`command -v ${name}\b[^|;#\n]*`;
  const lead = String.raw`(?:(?<or>${test}\|\| *)|if ! ${test}[;\n]\s*then(?<gap>\s+))`;
  const match = new RegExp(String.raw`(?<!#(?!!).*\n[ \t]*)${lead}(?=exit 0 *(;|$))`, 'm').exec(text);
  if (!match) return [];
  const start = match.index + match[0].length;
  const { or, gap = '' } = match.groups ?? {};
  const statements = refusalFor(name).join(gap.includes('\n') ? gap : '; ');
  return [{ start, end: start + 'exit 0'.length, text: or ? `{ ${statements}; }` : statements }];
}

function refusalFor(name: string): string[] {
  return [`echo "This hook needs ${name}: install it." >&2`, 'exit 2'];
}
