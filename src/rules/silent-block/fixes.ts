// Text on stdout that belongs on stderr: the reason for a block, or chatter around a JSON answer.

import { indentAt, replacements } from '../../core/text/splices.ts';
import { type Exit, exitsIn } from '../../hook-source/exits.ts';
import { printsIn } from '../../hook-source/prints.ts';
import { prints } from '../../hook-source/skeleton.ts';
import { editsAt, type Site, shellCommandOf, sourcesOf } from '../../hook-source/snippets.ts';
import type { Fix } from '../fix.ts';

const codeAt = ({ source, start, end }: Site): string => source.text.slice(start, end);
const printsJson = (site: Site): boolean => /json|\{\s*\\?["']\w+\\?["']\s*:/i.test(codeAt(site));

export const reasonToStderr: Fix = (fault) => {
  const stdout = fault.run?.stdout ?? '';
  if (stdout.trim() === '') return [];
  const sources = sourcesOf(fault);
  const exits = new Map(sources.map((source) => [source, exitsIn(source)]));
  const sites = sources.flatMap(printsIn);
  const blocking = sites.filter((site) => leadsToBlock(site, exits.get(site.source) ?? []));
  const seen = sites.filter((site) => prints(codeAt(site), stdout));
  const groups = [blocking, seen, ...sites.filter((site) => !printsJson(site)).map((site) => [site])];

  const command = shellCommandOf(fault);
  const unmerged = command?.edit(replacements(command.text, / +2>&1(?=\s*$)/g, '')) ?? [];
  return [unmerged, ...groups.map(editsAt)].map((edits) => ({ summary: 'Print the reason to stderr', edits }));
};

export const chatterToStderr: Fix = (fault) => {
  const stdout = fault.run?.stdout ?? '';
  const chatter = stdout.replace(/^\s*\{.*\}\s*$/ms, '');
  if (chatter === stdout || chatter.trim() === '') return [];
  const sites = sourcesOf(fault)
    .flatMap(printsIn)
    .filter((site) => !printsJson(site));
  const groups = [sites.filter((site) => prints(codeAt(site), chatter)), ...sites.map((site) => [site])];
  return groups.map((group) => ({ summary: 'Keep stdout for the JSON answer', edits: editsAt(group) }));
};

/** Whether the next exit is with 2, and ends the block that the statement is in. */
function leadsToBlock({ source, start, end }: Site, exits: Exit[]): boolean {
  const exit = exits.find((each) => each.start >= end && (each.isDirect || each.code === 2));
  if (exit?.code !== 2) return false;
  const [rest = '', ...below] = source.text.slice(end, exit.start).split('\n');
  const depth = indentAt(source.text, start).length;
  const depths = below.filter((line) => line.trim() !== '').map((line) => line.search(/\S/));
  const staysInBlock = depths.every((each) => each >= depth) && (depths.at(-1) ?? depth) === depth;
  return staysInBlock && !/\b(if|else|fi|case)\b|;;/.test(`${rest} ${below.at(-1) ?? ''}`);
}
