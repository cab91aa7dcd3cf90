/** Prose with code in it. Each format escapes and marks the two in its own way. */
export type Phrase = (string | { code: string })[];

/** Reads a message in which `backticks` mark code. */
export function phraseOf(message: string): Phrase {
  return message.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? { code: part } : part));
}

export function plainPhrase(phrase: Phrase): string {
  return phrase.map((part) => (typeof part === 'string' ? part : `\`${part.code}\``)).join('');
}

/** `a`, `a and b`, `a, b and c`, or `a, b, c and 4 more`. */
export function listed(items: Phrase[], most = 3): Phrase {
  const shown = items.length > most ? [...items.slice(0, most), [`${items.length - most} more`]] : items;
  return shown.flatMap((item, index) => (index === 0 ? item : [index === shown.length - 1 ? ' and ' : ', ', ...item]));
}

/** Avoids Intl, whose start-up costs more than the rest of a short report. */
export function figure(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

export function duration(ms: number): string {
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  return ms < 120_000 ? `${Number((ms / 1000).toFixed(1))} s` : `${figure(Math.round(ms / 60_000))} min`;
}
