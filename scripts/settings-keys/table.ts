import { Document, isMap, visit } from 'yaml';
import type { ValueSpec } from '../../src/agents/claude/settings/value-spec.ts';
import type { Doctor } from './doctor.ts';
import { measureProperties } from './measure.ts';
import type { Schema } from './schema.ts';
import { ROOT } from './site.ts';
import { batchedTrials } from './trials.ts';

export type Table = Record<string, ValueSpec>;

export async function measureTable({ properties = {} }: Schema, doctor: Doctor): Promise<Table> {
  const [valid, invalid] = [await doctor({}), await doctor({ model: 5 })];
  if (!valid.loaded || invalid.loaded !== false || invalid.complaints[0]?.at !== 'model') {
    throw new Error('The output of `claude doctor` has changed. See doctor.ts.');
  }
  // Hooks have a reader of their own, in hook-entries.ts.
  const keys = Object.keys(properties).filter((key) => key !== 'hooks');
  const aliases = await aliasesAmong(keys, doctor);
  const own = Object.entries(properties).filter(([key]) => keys.includes(key) && !aliases[key]);
  return { ...(await measureProperties(Object.fromEntries(own), {}, ROOT, batchedTrials(doctor))), ...aliases };
}

/** An alias is not read beside its key, so the two cannot be tried in one file. */
async function aliasesAmong(keys: string[], doctor: Doctor): Promise<Table> {
  const { complaints } = await doctor(Object.fromEntries(keys.map((key) => [key, {}])));
  return Object.fromEntries(
    complaints.flatMap(({ at, message }) => {
      const aliasOf = /is an alias for "(\w+)"/.exec(message)?.[1];
      return aliasOf ? [[at, { aliasOf }]] : [];
    }),
  );
}

/** Sorted, and one key on a line, so that a diff shows only what a release changed. */
export function renderTable(table: Table): string {
  const document = new Document(sorted(table), { aliasDuplicateObjects: false });
  document.commentBefore = [
    ' Generated from Claude Code by `npm run settings-keys`. Do not edit.',
    ' With a value that its key here does not allow, Claude Code ignores the whole file. See value-spec.ts.',
  ].join('\n');
  visit(document, {
    Collection(_, node) {
      let hasInnerMap = false;
      visit(node, (_, inner) => {
        hasInnerMap ||= inner !== node && isMap(inner);
      });
      node.flow = !hasInnerMap;
    },
  });
  return document.toString({ lineWidth: 0 });
}

function sorted(table: Table): Table {
  const byKey = (specs: Table): Table => Object.fromEntries(Object.entries(specs).sort(([a], [b]) => (a < b ? -1 : 1)));
  return JSON.parse(JSON.stringify(byKey(table), (key, value) => (key === 'properties' ? byKey(value) : value)));
}
