// Turns a tested patch into suggestions, which the author of a pull request can commit with a click.
import { parsePatch, type StructuredPatch, type StructuredPatchHunk } from 'diff';
import { uniqueBy } from '../core/collections.ts';
import type { Finding } from '../core/finding.ts';
import { digest } from '../core/text/digest.ts';
import { printable } from '../core/text/plain.ts';
import type { ReviewComment } from '../io/github/review-comments.ts';
import { fence } from '../report/formats/markdown/escape.ts';
import { headingOf } from '../report/formats/markdown/finding.ts';

/** Each one notifies the author. */
const MAX_SUGGESTIONS = 10;

/** Lines of the head commit, and what takes their place. */
interface Replacement extends Pick<ReviewComment, 'path' | 'firstLine' | 'lastLine'> {
  before: string[];
  after: string[];
  touchesChange: boolean;
}

/** `changed` has the pull request's hunks, by path. A patch was tested whole, so it is suggested whole or not at all. */
export function suggestionsFor(findings: Finding[], changed: Map<string, string>): ReviewComment[] {
  const suggestions: ReviewComment[] = [];
  for (const finding of uniqueBy(findings, ({ patch }) => patch)) {
    const parts = replacementsOf(finding.patch ?? '', changed);
    const isTaken = (part: Replacement): boolean =>
      suggestions.some(
        ({ path, firstLine, lastLine }) =>
          path === part.path && firstLine <= part.lastLine && part.firstLine <= lastLine,
      );
    if (parts.some(isTaken) || suggestions.length + parts.length > MAX_SUGGESTIONS) continue;
    suggestions.push(...parts.map((part, index) => suggestion(finding, part, index, parts.length)));
  }
  return suggestions;
}

function suggestion(finding: Finding, part: Replacement, index: number, count: number): ReviewComment {
  const { path, firstLine, lastLine, before, after } = part;
  const tested =
    count > 1 ? `This is part ${index + 1} of ${count} of a tested fix. Commit them together.` : 'This fix was tested.';
  const block = after.length > 0 ? fence(after.join('\n'), 'suggestion') : '```suggestion\n```';
  const key = digest([finding.fingerprint, path, index, before, after]);
  return { key, path, firstLine, lastLine, text: `${headingOf(finding)}\n\n${tested}\n\n${block}` };
}

function replacementsOf(patch: string, changed: Map<string, string>): Replacement[] {
  const files = parsePatch(patch);
  if (!files.every(onlyEditsLines)) return [];
  const parts = files.flatMap(({ newFileName = '', hunks }) => {
    const path = newFileName.replace(/^b\//, '');
    const shown = parsePatch(changed.get(path) ?? '').flatMap((file) => file.hunks);
    return hunks.map((hunk) => replacementOf(hunk, path, shown));
  });
  const placed = parts.filter((part) => part !== undefined);
  return placed.length === parts.length && placed.some(({ touchesChange }) => touchesChange) ? placed : [];
}

function onlyEditsLines({ hunks, isCreate, isRename, oldMode, newMode }: StructuredPatch): boolean {
  return hunks.length > 0 && !isCreate && !isRename && oldMode === newMode;
}

/**
 * The patch was made on the test merge commit, whose lines may have other numbers than the head's. So the hunk is
 * found by its text, context and all.
 */
function replacementOf(hunk: StructuredPatchHunk, path: string, shown: StructuredPatchHunk[]): Replacement | undefined {
  const old = linesOf(hunk.lines, '-');
  const matches = shown.flatMap(({ lines, newStart }) => {
    const head = linesOf(lines, '+');
    return head.flatMap((_, at) =>
      old.every(({ text }, offset) => head[at + offset]?.text === text)
        ? { line: newStart + at, head: head.slice(at) }
        : [],
    );
  });
  const match = matches.length === 1 ? matches[0] : matches.find(({ line }) => line === hunk.oldStart);
  if (!match) return undefined;

  const { leading, trailing } = spareContext(hunk);
  const trimmed = (side: Line[]): string[] => side.slice(leading, side.length - trailing).map(({ text }) => text);
  const [before, after] = [trimmed(old), trimmed(linesOf(hunk.lines, '+'))];
  // A comment cannot carry such characters as a carriage return, and what is committed must be what was tested.
  if (before.length === 0 || after.some((line) => printable(line) !== line)) return undefined;
  const firstLine = match.line + leading;
  const touchesChange = match.head.slice(leading, leading + before.length).some(({ isChanged }) => isChanged);
  return { path, firstLine, lastLine: firstLine + before.length - 1, before, after, touchesChange };
}

interface Line {
  text: string;
  isChanged: boolean;
}

/** One side of a hunk: its context, and the lines with this sign. */
function linesOf(lines: string[], sign: '-' | '+'): Line[] {
  return lines
    .filter((line) => line.startsWith(' ') || line.startsWith(sign))
    .map((line) => ({ text: line.slice(1), isChanged: line.startsWith(sign) }));
}

/** How many lines at each end a suggestion can leave out. One that only inserts keeps a line to stand on. */
function spareContext(hunk: StructuredPatchHunk): { leading: number; trailing: number } {
  const lines = hunk.lines.filter((line) => !line.startsWith('\\'));
  const isEdit = (line: string): boolean => !line.startsWith(' ');
  const [leading, trailing] = [lines.findIndex(isEdit), lines.toReversed().findIndex(isEdit)];
  if (leading + trailing < hunk.oldLines) return { leading, trailing };
  return trailing > 0 ? { leading, trailing: trailing - 1 } : { leading: Math.max(0, leading - 1), trailing };
}
