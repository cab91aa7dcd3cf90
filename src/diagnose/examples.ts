import { type AST, RegExpParser } from '@eslint-community/regexpp';

const MAX_EXAMPLES = 8;
const POSIX_CLASSES: Record<string, string> = { space: ' ', blank: ' ', digit: '0-9', upper: 'A-Z' };
const SET_EXAMPLES: Record<string, string> = { any: ' ', space: ' ', digit: '1', word: 'x' };

/** Short texts that a regular expression matches, one for each of its alternatives. None if it does not parse. */
export function examplesOf(pattern: string): string[] {
  const portable = pattern
    .replace(/\[:(\w+):\]/g, (_, name: string) => POSIX_CLASSES[name] ?? 'a-z')
    .replace(/\(\?[aimsx]+\)/g, '')
    .replace(/\\[<>]/g, '\\b');
  try {
    return [...new Set(expand(new RegExpParser().parsePattern(portable)))];
  } catch {
    return [];
  }
}

function expand(node: AST.Node): string[] {
  switch (node.type) {
    case 'Pattern':
    case 'Group':
    case 'CapturingGroup':
      return node.alternatives.flatMap(expand).slice(0, MAX_EXAMPLES);
    case 'Alternative':
      return join(node.elements);
    case 'Quantifier': {
      // `.*` and `\s*` usually stand between words, so they leave a space.
      const isGap = node.element.type === 'CharacterSet' && expand(node.element)[0] === ' ';
      const times = Math.min(Math.max(node.min, isGap ? 1 : 0), 64);
      return expand(node.element).map((text) => text.repeat(times).slice(0, 256));
    }
    case 'Character':
      return [String.fromCodePoint(node.value)];
    case 'CharacterSet':
      return [memberOfSet(node)];
    case 'CharacterClass':
      return membersOfClass(node);
    case 'CharacterClassRange':
      return expand(node.min);
    default:
      return [''];
  }
}

function memberOfSet(set: AST.CharacterSet): string {
  if (set.kind === 'any' || !set.negate) return SET_EXAMPLES[set.kind] ?? 'x';
  return set.kind === 'space' ? 'x' : ' ';
}

function membersOfClass({ elements: [first], negate, raw }: AST.CharacterClass): string[] {
  if (first && !negate) return /a-z/.test(raw) ? ['a'] : expand(first);
  return [/\\w|a-z/i.test(raw) ? ' ' : 'x'];
}

/** Steps through the parts' alternatives side by side, which meets each without trying every combination. */
function join(elements: AST.Element[]): string[] {
  const parts = elements.map((element) => (isOptionalStart(element) ? [''] : expand(element)));
  const count = Math.max(1, ...parts.map((texts) => texts.length));
  return Array.from({ length: count }, (_, index) => parts.map((texts) => texts[index % texts.length]).join(''));
}

/** Such as `(^|;|&&)`, whose other alternatives only mark where a command may begin. */
function isOptionalStart(element: AST.Element): boolean {
  return 'alternatives' in element && element.alternatives.some(({ raw }) => raw === '^' || raw === '$');
}
