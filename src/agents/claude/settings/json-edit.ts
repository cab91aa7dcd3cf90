// Edits to JSON text that leave every other byte as it was. What is added follows the file's own layout.

import { type ArrayNode, type MemberNode, type ObjectNode, parse, type ValueNode } from '@humanwhocodes/momoa';
import { newlineOf } from '../../../core/text/splices.ts';
import type { Path } from './document.ts';

type Container = ObjectNode | ArrayNode;
type Located = Pick<ValueNode, 'loc'>;

const startOf = ({ loc }: Located): number => loc.start.offset;
const endOf = ({ loc }: Located): number => loc.end.offset;
const splice = (text: string, start: number, end: number, added: string): string =>
  text.slice(0, start) + added + text.slice(end);

/** Sets the value at `path`, and makes the objects that lead to it. */
export function setValue(original: string, path: Path, value: unknown): string {
  const text = original.trim() === '' ? `${original.startsWith('\uFEFF') ? '\uFEFF' : ''}{}\n` : original;
  const { node, rest } = descend(text, path);
  const [key, ...deeper] = rest;
  if (key === undefined) {
    const layout = isOneLine(text, node) ? undefined : indentAt(text, startOf(node));
    return splice(text, startOf(node), endOf(node), written(value, text, layout));
  }
  const nested = deeper.reduceRight((inner, step) => ({ [step]: inner }), value);
  if (node.type === 'Null') return setValue(text, path.slice(0, -rest.length), { [key]: nested });
  if (node.type !== 'Object') throw new Error(`There is no object to hold ${path.join('.')}.`);
  return insert(text, node, nested, String(key));
}

/** Adds items to the end of the array at `path`, and makes the array if it is not there. */
export function appendItems(text: string, path: Path, items: unknown[]): string {
  if (items.length === 0) return text;
  const found = text.trim() === '' ? undefined : descend(text, path);
  if (!found || found.rest.length > 0 || found.node.type === 'Null') return setValue(text, path, items);
  return items.reduce<string>((current, item) => {
    const { node } = descend(current, path);
    if (node.type !== 'Array') throw new Error(`${path.join('.')} is not an array.`);
    return insert(current, node, item);
  }, text);
}

/** Removes a member or an item, with its comma. */
export function removeValue(text: string, path: Path): string {
  const { parent, entry } = entryAt(text, path);
  const entries = entriesOf(parent);
  const [before, after] = [entries[entries.indexOf(entry) - 1], entries[entries.indexOf(entry) + 1]];
  if (after) return splice(text, startOf(entry), startOf(after), '');
  return before
    ? splice(text, endOf(before), endOf(entry), '')
    : splice(text, startOf(parent) + 1, endOf(parent) - 1, '');
}

export function renameKey(text: string, path: Path, name: string): string {
  const { entry } = entryAt(text, path);
  if (entry.type !== 'Member') throw new Error(`${path.join('.')} has no key.`);
  return splice(text, startOf(entry.name), endOf(entry.name), JSON.stringify(name));
}

export function removeTrailingCommas(text: string): string {
  return text.replace(/("(?:[^"\\]|\\.)*")|,(?=\s*[\]}])/g, '$1');
}

function entriesOf(container: Container): (MemberNode | ValueNode)[] {
  return container.type === 'Object' ? container.members : container.elements.map(({ value }) => value);
}

/** Of two equal keys the last counts, as it does for `JSON.parse`. */
function childOf(node: ValueNode, step: Path[number]): MemberNode | ValueNode | undefined {
  if (node.type === 'Array') return node.elements[Number(step)]?.value;
  if (node.type !== 'Object') return undefined;
  return node.members.findLast(({ name }) => name.type === 'String' && name.value === step);
}

/** The deepest value on the way to `path`, and the steps that are left. */
function descend(text: string, path: Path): { node: ValueNode; rest: Path } {
  // A space in place of the byte-order mark keeps every offset.
  let node = parse(text.replace(/^\uFEFF/, ' '), { allowTrailingCommas: true }).body;
  for (const [depth, step] of path.entries()) {
    const child = childOf(node, step);
    if (!child) return { node, rest: path.slice(depth) };
    node = child.type === 'Member' ? child.value : child;
  }
  return { node, rest: [] };
}

function entryAt(text: string, path: Path): { parent: Container; entry: MemberNode | ValueNode } {
  const { node: parent, rest } = descend(text, path.slice(0, -1));
  const entry = rest.length === 0 ? childOf(parent, path.at(-1) ?? '') : undefined;
  if (!entry || (parent.type !== 'Object' && parent.type !== 'Array'))
    throw new Error(`There is no ${path.join('.')}.`);
  return { parent, entry };
}

function insert(text: string, container: Container, value: unknown, key?: string): string {
  const entry = (indent?: string): string =>
    (key === undefined ? '' : `${JSON.stringify(key)}:${gapOf(text)}`) + written(value, text, indent);
  const last = entriesOf(container).at(-1);
  const newline = newlineOf(text);
  if (last) {
    const lead = /\s*$/.exec(text.slice(text.lastIndexOf('\n', startOf(last)) + 1, startOf(last)))?.[0] ?? '';
    const hasOwnLine = text[startOf(last) - lead.length - 1] === '\n';
    const added = hasOwnLine ? newline + lead + entry(lead) : gapOf(text) + entry();
    return splice(text, endOf(last), endOf(last), `,${added}`);
  }
  const outer = indentAt(text, startOf(container));
  const inner = outer + unitOf(text);
  const isFlatFile = !text.trim().includes('\n') && text.includes('"');
  const added = isFlatFile ? entry() : newline + inner + entry(inner) + newline + outer;
  return splice(text, startOf(container) + 1, endOf(container) - 1, added);
}

/** A value in the file's style: over several lines that start at `indent` or, without it, on one. */
function written(value: unknown, text: string, indent?: string): string {
  if (indent !== undefined) return JSON.stringify(value, null, unitOf(text)).replaceAll('\n', newlineOf(text) + indent);
  if (gapOf(text) === '') return JSON.stringify(value);
  return JSON.stringify(value, null, 1).replace(/,\n */g, ', ').replace(/\n */g, '');
}

const isOneLine = (text: string, node: Located): boolean => !text.slice(startOf(node), endOf(node)).includes('\n');
const unitOf = (text: string): string => /\n([ \t]+)\S/.exec(text)?.[1] ?? '  ';
const gapOf = (text: string): string => (/^[^:]*":\S/.test(text) ? '' : ' ');
const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))?.[0] ?? '';
