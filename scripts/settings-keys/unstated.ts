// What Claude Code checks, but leaves out of the schema that it states. All of it is measured like the rest.
import type { Doctor } from './doctor.ts';
import type { Schema } from './schema.ts';
import { settingsWith } from './site.ts';

/** Doctor tells their types. A name that it no longer knows is left out of the table. */
const KEYS = `awaySummaryEnabled disableLocalMcpServers doneMeansMerged keepAwakeWhileWorking modelCatalogPublicKey
  modelCatalogUrl responseComparisonEnabled sessionTitleUpdatesEnabled skipWorkflowUsageWarning totalTokensReminder
  totalTokensReminderAfterUserTurn totalTokensReminderBudget
  breakReminder.enabled breakReminder.message breakReminder.intervalMinutes breakReminder.breakThresholdMinutes
  quietHours.enabled quietHours.start quietHours.end remoteTools.allowUnattendedServing remoteTools.allowWithoutSandbox
  permissions.blockFileToolReadsOutsideWorkingDirectories sandbox.windows`.split(/\s+/);

const TIME_OF_DAY = { pattern: '^([01]?\\d|2[0-3]):[0-5]\\d$' };
const COUNT: Schema = { type: 'integer', exclusiveMinimum: 0 };
const LIMITS: Record<string, Schema> = {
  'breakReminder.intervalMinutes': COUNT,
  'breakReminder.breakThresholdMinutes': COUNT,
  totalTokensReminderBudget: COUNT,
  'quietHours.start': TIME_OF_DAY,
  'quietHours.end': TIME_OF_DAY,
  'sandbox.network.allowMachLookup': { items: { type: 'string', pattern: '^[^*]*\\*?$' } },
};

export async function withUnstatedKeys(stated: Schema, doctor: Doctor): Promise<Schema> {
  const schema = structuredClone(stated);
  const nodeAt = (path: string): Schema => path.split('.').reduce(propertyOf, schema);
  const { settings } = settingsWith(KEYS.map((key) => ({ site: { keys: key.split('.') }, value: [] })));
  for (const { at, message } of (await doctor(settings)).complaints) Object.assign(nodeAt(at), expectedIn(message));
  for (const [path, limits] of Object.entries(LIMITS)) Object.assign(nodeAt(path), limits);
  return schema;
}

function propertyOf(parent: Schema, key: string): Schema {
  parent.type ??= 'object';
  parent.properties ??= {};
  parent.properties[key] ??= {};
  return parent.properties[key];
}

function expectedIn(message: string): Schema {
  const [, choices] = /Expected one of: (.*)/.exec(message) ?? [];
  const [, type] = /Expected (boolean|number|string|object),/.exec(message) ?? [];
  return choices ? { type: 'string', enum: JSON.parse(`[${choices}]`) } : ({ type } as Schema);
}
