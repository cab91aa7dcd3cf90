// Matches paths that still hold their wildcards against the names that a guard protects.

export const hasWildcard = (text: string): boolean => /[*?[]/.test(text);

const MAX_NAME_LENGTH = 255;

/** Whether a shell pattern matches one name. Case is ignored, as it is on macOS and Windows. */
export function matchesName(pattern: string, name: string): boolean {
  if (!hasWildcard(pattern)) return pattern.toLowerCase() === name.toLowerCase();
  if (pattern.length > MAX_NAME_LENGTH) return false;
  const letters = [...name.toLowerCase()];
  // The lengths of the name's beginnings that the pattern so far can match: no backtracking, whatever the pattern.
  let reached = [0];
  for (const [token] of pattern.toLowerCase().matchAll(/\[[!^]?[^\]]+\]|./gsu)) {
    const [first] = reached;
    if (first === undefined) return false;
    reached =
      token === '*'
        ? Array.from({ length: letters.length - first + 1 }, (_, more) => first + more)
        : reached.filter((at) => matchesLetter(token, letters[at])).map((at) => at + 1);
  }
  return reached.includes(letters.length);
}

function matchesLetter(token: string, letter: string | undefined): boolean {
  if (letter === undefined) return false;
  if (token.length < 3) return token === '?' || token === letter;
  const negated = /^\[[!^]/.test(token);
  const ranges = [...token.slice(negated ? 2 : 1, -1).matchAll(/(.)(?:-(.))?/gs)];
  return negated !== ranges.some(([, from = '', to = from]) => from <= letter && letter <= to);
}

/** Like `matchesName`, but a wildcard alone is not enough: `*.env` finds `.env`, and `*` does not. */
export function aimsAt(pattern: string, name: string): boolean {
  const vague = /^[*?]/.test(pattern) && !pattern.toLowerCase().includes(name.slice(1, 4));
  return !vague && matchesName(pattern, name);
}

/** Whether a path, with its wildcards, can end in these names. */
export function endsIn(path: string, ending: string): boolean {
  const names = ending.split('/');
  const patterns = path.split('/').slice(-names.length);
  return (
    patterns.length === names.length &&
    names.every((name, index) =>
      (index === 0 || name.startsWith('.') ? aimsAt : matchesName)(patterns[index] ?? '', name),
    )
  );
}

/** Whether a path, with its wildcards, names this folder or one above it. */
export function covers(path: string, folder: string): boolean {
  const names = folder.split('/');
  const patterns = path === '/' ? [''] : path.split('/');
  return patterns.every((pattern, index) => {
    const name = names[index];
    return name !== undefined && (pattern === name || matchesName(pattern, name));
  });
}
