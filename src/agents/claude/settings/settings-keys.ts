// Checks a settings file against settings-keys.yaml, which `npm run settings-keys` generates from Claude Code.
import { isRecord } from '../../../core/json.ts';
import { describeValue, oneOf, type Shapes, STRING, STRINGS, shape } from '../shapes.ts';
import type { Document, Path } from './document.ts';
import type { ValidationError } from './hook-entries.ts';
import table from './settings-keys.yaml';
import { describeSpec } from './spec-wording.ts';
import { type ValueSpec, type Violation, violations } from './value-spec.ts';

const MAX_VIOLATIONS = 100;

export const SETTINGS_SPEC: ValueSpec = { type: 'object', properties: table as ValueSpec['properties'] };

const STRING_OR_STRINGS = shape('a string or an array of strings', (value) => STRINGS.accepts([value].flat()));

/** Stored fingerprints have these words for the values that these shapes reject. They decide nothing but the message. */
const FINGERPRINTED: Shapes = {
  tui: STRING,
  fallbackModel: STRING_OR_STRINGS,
  forceLoginOrgUUID: STRING_OR_STRINGS,
  attribution: shape('an object, or false', isRecord),
  enabledPlugins: shape('an object such as { "name@marketplace": true }', () => false),
  'permissions.defaultMode': oneOf('default', 'manual', 'acceptEdits', 'plan', 'auto', 'dontAsk', 'bypassPermissions'),
};

/** The values for which Claude Code ignores the whole file. */
export function keyErrors(document: Document, values: Record<string, unknown>): ValidationError[] {
  const errors = new Map<string, ValidationError>();
  let count = 0;
  for (const violation of violations(SETTINGS_SPEC, values)) {
    const why = whyWrong(violation, values);
    const fix = `Set ${nameOf(violation.path).key} to ${describeSpec(violation.spec)}.`;
    if (!errors.has(why)) errors.set(why, { why, fix, location: document.locate(violation.path, 'key'), fatal: true });
    if (++count === MAX_VIOLATIONS) break;
  }
  return [...errors.values()];
}

function whyWrong({ path, value, spec }: Violation, values: Record<string, unknown>): string {
  const mustBe = (at: Path, expected: string): string =>
    `${subjectOf(at)} must be ${expected}, and is ${describeValue(valueAt(values, at))}`;
  for (const [dotted, { expected, accepts }] of Object.entries(FINGERPRINTED)) {
    const at = dotted.split('.');
    if (at.every((key, depth) => key === path[depth]) && !accepts(valueAt(values, at))) return mustBe(at, expected);
  }
  if (value === undefined) return `${subjectOf(path)} is missing`;
  const expected = describeSpec(spec);
  const isItemOfStrings = typeof path.at(-1) === 'number' && expected === STRING.expected;
  return isItemOfStrings ? mustBe(path.slice(0, -1), STRINGS.expected) : mustBe(path, expected);
}

function valueAt(values: Record<string, unknown>, path: Path): unknown {
  return path.reduce<unknown>((parent, step) => (parent as Record<string, unknown>)[step], values);
}

function subjectOf(path: Path): string {
  const { parent, key } = nameOf(path);
  return parent ? `under ${parent}, ${key}` : key;
}

/** In quotes, with each index joined to its key: `"sshConfigs[0]"` and `"id"`. */
function nameOf(path: Path): { parent?: string; key: string } {
  const names: string[] = [];
  for (const step of path) {
    names.push(typeof step === 'number' ? `${names.pop()}[${step}]` : describeValue(step).replace(/^"|"$/g, ''));
  }
  const key = `"${names.pop()}"`;
  return names.length > 0 ? { parent: `"${names.join('.')}"`, key } : { key };
}
