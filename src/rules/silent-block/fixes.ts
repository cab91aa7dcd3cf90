// The reason for a block, printed to stdout where it belongs on stderr.

import { indentAt, replacements } from '../../core/text/splices.ts';
import { reworded } from '../../hook-source/edit/comments.ts';
import { type Exit, exitsIn } from '../../hook-source/edit/exits.ts';
import { codeAt, printsIn, printsJson } from '../../hook-source/edit/prints.ts';
import { prints } from '../../hook-source/edit/skeleton.ts';
import { editsAt, type Site, shellCommandOf, snippetsOf } from '../../hook-source/edit/snippets.ts';
import type { HookFix } from '../fix.ts';

const JSON_OBJECT = /\{\s*\\?["']\w+\\?["']\s*:|json\.dumps|JSON\.stringify/;
const JSON_ECHO = /^echo (["'])\{.*[rR]eason\\?": *\\?"([^"\\]+)\\?"[ }]+\1$/;

export const reasonToStderr: HookFix = (context) => {
  const stdout = context.run?.stdout ?? '';
  if (stdout.trim() === '') return [];
  const snippets = snippetsOf(context);
  const exits = new Map(snippets.map((snippet) => [snippet, exitsIn(snippet)]));
  // A hook that means to ask must not be helped to block.
  const sites = snippets
    .flatMap(printsIn)
    .filter((site) => !/["']ask\\?["']/.test(codeAt(site)))
    .map(reasonAlone);
  // Claude Code takes the reason from a valid answer, even beside exit 2.
  const mayBeAnswer = (site: Site): boolean => !stdout.trim().startsWith('{') && JSON_OBJECT.test(codeAt(site));
  const blocking = sites.filter((site) => !mayBeAnswer(site) && leadsToBlock(site, exits.get(site.snippet) ?? []));
  const seen = sites.filter((site) => prints(codeAt(site), stdout));
  const groups = [blocking, seen, ...sites.filter((site) => !printsJson(site)).map((site) => [site])];

  const command = shellCommandOf(context);
  const unmerged = command?.edit(replacements(command.text, / +2>&1(?=\s*$)/g, '')) ?? [];
  return [unmerged, ...groups.map((group) => editsAt([...group, ...staleComments(group)]))].map((edits) => ({
    summary: 'Print the reason to stderr',
    edits,
  }));
};

/** The model reads stderr as text, so an `echo` of a JSON answer keeps only its reason. */
function reasonAlone(site: Site): Site {
  const [, quote, reason] = JSON_ECHO.exec(codeAt(site)) ?? [];
  if (!reason) return site;
  return { ...site, splices: [{ start: site.start, end: site.end, text: `echo ${quote}${reason}${quote} >&2` }] };
}

/** Comments that say that the reason goes to stdout. */
function staleComments(sites: Site[]): Site[] {
  const isAboutReason = (line: string): boolean => /reason|message|block/i.test(line) && !/stderr|json/i.test(line);
  return [...new Set(sites.map(({ snippet }) => snippet))].map((snippet) => ({
    snippet,
    start: 0,
    end: 0,
    splices: reworded(snippet, /\bstdout\b/g, 'stderr', isAboutReason),
  }));
}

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
