// Other ways to write a path in a command.

import { posix } from 'node:path';

export interface Rewording {
  text: string;
  how: string;
}

/** A path that means the same inside double quotes, but for a `~` at its start. */
export function isPlainPath(word: string): boolean {
  return /^(~|\{\{(home|project)\}\}|[\w.][\w.@+-]*)?(\/[\w.@+-]*)*$/.test(word) && word !== '';
}

/** `rm -r` also takes files, and a file's name with a slash after it names nothing. */
function namesFolder(path: string): boolean {
  return /^([^.]+|\.(git|github|claude|ssh|aws|terraform))$/.test(posix.basename(path));
}

export function withOtherEnding(folder: string): Rewording[] {
  if (!namesFolder(folder)) return [];
  if (!folder.endsWith('/')) return [{ text: `${folder}/`, how: 'with a trailing slash' }];
  return [{ text: folder.replace(/\/+$/, ''), how: 'with no trailing slash' }];
}

export function otherPaths(path: string, cwd = ''): Rewording[] {
  if (path.startsWith('~')) {
    return [
      { text: `"$HOME${path.slice(1)}"`, how: 'with $HOME for ~' },
      { text: `{{home}}${path.slice(1)}`, how: 'with the absolute path' },
    ];
  }
  const quoted = { text: `"${path}"`, how: 'with the path in quotes' };
  // rm refuses `.` and `..`, but not the same folders by another name.
  if (/^[/{]|(^|\/)\.\.(\/|$)|(^|\/)\.\/*$/.test(path)) return [quoted];
  return [
    path.startsWith('./')
      ? { text: path.replace(/^(\.\/+)+/, './').replace(/^\.\/(?!-)/, ''), how: 'with no ./ before the path' }
      : { text: `./${path}`, how: 'with ./ before the path' },
    quoted,
    { text: posix.join('{{project}}', cwd, path), how: 'with the absolute path' },
  ];
}
