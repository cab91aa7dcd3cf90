// Controls, line separators, lone surrogates and invisible formatting such as bidi overrides. Tabs and line feeds
// stay, and so do the two joiners that emoji and some scripts are spelt with.
const UNSEEN = /[^\t\n -~\u200c\u200d](?<=[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff])/gu;

// The Actions runner obeys a line that starts with `::`, and `##[` anywhere. Its comparison may skip invisible marks.
const COMMAND_START = /^([\t\p{Zs}\p{DI}]*:)(?=\p{DI}*:)/gmu;
const LEGACY_COMMAND = /(#\p{DI}*#)(?=\p{DI}*\[)/gu;

function unicodeEscape(character: string): string {
  return character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Breaks up workflow commands. Apply it to whole lines, since two harmless pieces can join into one. */
export function withoutCommands(text: string): string {
  return text.replace(COMMAND_START, '$1 ').replace(LEGACY_COMMAND, '$1 ');
}

/** Makes untrusted text safe for a terminal or an Actions log, spelling out what would be obeyed or unseen. */
export function printable(text: string): string {
  return withoutCommands(text.replace(UNSEEN, (unseen) => (unseen === '\r' ? '\\r' : unicodeEscape(unseen))));
}

/** `printable`, on one line of at most `most` characters. */
export function oneLine(text: string, most = 2000): string {
  return printable(clip(text, most).replaceAll('\n', '\\n').replaceAll('\t', ' '));
}

export function clip(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** JSON that parses to the same value, and is safe for a terminal or an Actions log. */
export function printableJson(value: unknown): string {
  const json = JSON.stringify(value, null, 2).replace(UNSEEN, unicodeEscape);
  return `${json.replace(LEGACY_COMMAND, (marks) => `${marks.slice(0, -1)}\\u0023`)}\n`;
}
