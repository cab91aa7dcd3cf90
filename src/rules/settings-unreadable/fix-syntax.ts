// Settings that are nearly JSON.
import { readJson } from '../../agents/claude/settings/document.ts';
import { removeTrailingCommas } from '../../agents/claude/settings/json-edit.ts';
import { difference } from '../../core/text/splices.ts';
import { wholeFile } from '../../hook-source/edit/quoting.ts';
import type { Fix } from '../fix.ts';

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"`;
const COMMENT = String.raw`(?:(?://|#)[^\r\n]*|/\*(?:[^*]|\*(?!/))*\*/)`;

const outsideStrings =
  (pattern: string, better: string) =>
  (text: string): string =>
    text.replace(new RegExp(`${pattern}|(${STRING})`, 'gm'), (_, string) => string ?? better);

const WINDOWS_PATH = /(?:(?<!\\)\\[\w.-]+){2,}\.\w+/g;

function doubleStrayBackslashes(text: string): string {
  return text.replace(/\\(["\\/bfnrt]|u[\da-fA-F]{4})?/g, (all, known) => (known ? all : '\\\\'));
}

/** In `\hooks\block.js`, the stray `\h` shows that the `\b` is no backspace. */
function doubleInPath(path: string): string {
  return doubleStrayBackslashes(path) === path ? path : path.replaceAll('\\', '\\\\');
}

const CORRECTIONS: [string, (text: string) => string][] = [
  ['remove the comments', outsideStrings(String.raw`^[ \t]*${COMMENT}[ \t]*\r?\n|[ \t]*${COMMENT}`, '')],
  ['use plain spaces', outsideStrings(String.raw`[^\S \t\r\n\uFEFF]`, ' ')],
  ['remove the trailing comma', removeTrailingCommas],
  ['add the missing comma', (text) => text.replace(/(?<=["\]}\del])(?=[ \t\r]*\n\s*["{[])/g, ',')],
  ['double the backslash', (text) => doubleStrayBackslashes(text.replace(WINDOWS_PATH, doubleInPath))],
];

export const correctJson: Fix = ({ finding: { file }, files }) => {
  const before = file.endsWith('.json') ? files.read(file) : undefined;
  if (!before || !readJson(file, before).syntaxError) return [];
  let text = before;
  const done: string[] = [];
  for (const [what, correct] of CORRECTIONS) {
    const corrected = correct(text);
    if (corrected !== text) done.push(what);
    text = corrected;
  }
  if (readJson(file, text).syntaxError) return [];
  const summary = done.join(', and ').replace(/^./, (first) => first.toUpperCase());
  return [{ summary, edits: wholeFile(file, before).edit(difference(before, text)) }];
};
