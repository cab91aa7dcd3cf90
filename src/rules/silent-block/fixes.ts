// The reason for a block, printed to stdout where it belongs on stderr.

import { indentAt, replacements } from '../../core/text/splices.ts';
import { type Exit, exitsIn } from '../../hook-source/edit/exits.ts';
import { codeAt, printsIn, printsJson } from '../../hook-source/edit/prints.ts';
import { prints } from '../../hook-source/edit/skeleton.ts';
import { editsAt, type Site, shellCommandOf, snippetsOf } from '../../hook-source/edit/snippets.ts';
import type { HookFix } from '../fix.ts';

export const reasonToStderr: HookFix = (context) => {
  const stdout = context.run?.stdout ?? '';
  if (stdout.trim() === '') return [];
  const snippets = snippetsOf(context);
  const exits = new Map(snippets.map((snippet) => [snippet, exitsIn(snippet)]));
  const sites = snippets.flatMap(printsIn);
  const blocking = sites.filter((site) => leadsToBlock(site, exits.get(site.snippet) ?? []));
  const seen = sites.filter((site) => prints(codeAt(site), stdout));
  const groups = [blocking, seen, ...sites.filter((site) => !printsJson(site)).map((site) => [site])];

  const command = shellCommandOf(context);
  const unmerged = command?.edit(replacements(command.text, / +2>&1(?=\s*$)/g, '')) ?? [];
  return [unmerged, ...groups.map(editsAt)].map((edits) => ({ summary: 'Print the reason to stderr', edits }));
};

/** Whether the next exit is with 2, and ends the block that the statement is in. */
function leadsToBlock({ snippet, start, end }: Site, exits: Exit[]): boolean {
  const exit = exits.find((each) => each.start >= end && (each.isDirect || each.code === 2));
  if (exit?.code !== 2) return false;
  const [rest = '', ...below] = snippet.text.slice(end, exit.start).split('\n');
  const depth = indentAt(snippet.text, start).length;
  const depths = below.filter((line) => line.trim() !== '').map((line) => line.search(/\S/));
  const staysInBlock = depths.every((each) => each >= depth) && (depths.at(-1) ?? depth) === depth;
  return staysInBlock && !/\b(if|else|fi|case)\b|;;/.test(`${rest} ${below.at(-1) ?? ''}`);
}
