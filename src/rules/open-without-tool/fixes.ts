// A hook that fails open where a program that it uses is not installed.

import { setValue } from '../../agents/claude/settings/json-edit.ts';
import { insertion } from '../../core/text/splices.ts';
import { entryAt } from '../../hook-source/edit/settings.ts';
import { shellCommandOf, snippetsOf } from '../../hook-source/edit/snippets.ts';
import type { HookFix } from '../fix.ts';

/** The first line, the comments below it, and the shell's options. */
const PREAMBLE = /^(?:#.*\n)*(?:\n(?:\n|#.*\n)*(?=set [-+]))?(?:set [-+].*\n)?/;

export const blockWithoutTool: HookFix = (context) => {
  const { finding, hook, files } = context;
  const condition = finding.evidence[0]?.condition;
  if (condition?.kind !== 'without') return [];
  const { program: name } = condition;
  const check = `command -v ${name} >/dev/null || { echo "This hook needs ${name}: install it." >&2; exit 2; }`;

  const [script] = snippetsOf(context).filter(({ language, isInline }) => language === 'shell' && !isInline);
  const inScript = script?.edit([insertion(PREAMBLE.exec(script.text)?.[0].length ?? 0, `${check}\n`)]);
  const inCommand = shellCommandOf(context)?.edit([insertion(0, `${check}; `)]);
  const entry = entryAt(files, hook.fields.command);
  const onFailure = entry?.becomes(setValue(entry.text, [...entry.path.slice(0, -1), 'onFailure'], 'block'));
  return [inScript, inCommand, onFailure].map((edits = []) => ({
    summary: `Block when ${name} is not installed`,
    edits,
  }));
};
