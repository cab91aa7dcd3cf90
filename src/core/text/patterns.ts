/** Whether `text` fits `pattern`, in which `*` stands for any text. No pattern can make it backtrack. */
export function fitsPattern(text: string, pattern: string): boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (last === undefined) return text === pattern;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const part of middle) {
    position = text.indexOf(part, position);
    if (position < 0) return false;
    position += part.length;
  }
  return text.slice(position).endsWith(last);
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** Ignores case, as GitHub does. The owner counts only when both sides have one: a local folder has none. */
export function namesRepository(pattern: string, name: string): boolean {
  const withOwner = pattern.includes('/') && name.includes('/');
  const comparable = (text: string): string => (withOwner ? text : text.slice(text.lastIndexOf('/') + 1)).toLowerCase();
  return fitsPattern(comparable(name), comparable(pattern));
}
