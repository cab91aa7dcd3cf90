import { stringify } from 'csv-stringify/sync';
import type { Finding } from '../../core/finding.ts';
import { plainPhrase } from '../../core/text/phrase.ts';
import { clip, oneLine } from '../../core/text/plain.ts';
import { byImportance } from '../model/order.ts';
import { requiredGuards } from '../model/queries.ts';
import type { Report, RepositoryReport } from '../model/schema.ts';
import { describeCalls } from './wording.ts';

/** Scripts read these names and the values of `change`, so they follow the keys of the JSON report. */
const COLUMNS = [
  'repository',
  'status',
  'rule',
  'severity',
  'change',
  'guard',
  'file',
  'line',
  'message',
  'evidence',
  'repair',
  'waived_until',
  'waiver_reason',
  'guards_held',
  'guards_not_held',
  'policy',
  'commit',
  'audited_at',
  'fingerprint',
  'guards_held_anywhere',
] as const;
type Row = Partial<Record<(typeof COLUMNS)[number], string | number>>;

/** Excel holds 32,767 characters in a cell. */
const MAX_CELL_LENGTH = 30_000;

// A spreadsheet that splits on semicolons, as many locales do, starts a cell after each one and ignores our quotes.
const FORMULA_START = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

function cell(text: string): string {
  return clip(oneLine(text, MAX_CELL_LENGTH).replace(FORMULA_START, "$1'"), MAX_CELL_LENGTH);
}

function findingRow(finding: Finding, change: string | undefined): Row {
  const { rule, severity, guard, file, line, message, repair, waiver, fingerprint } = finding;
  const evidence = describeCalls(finding).map(({ text }) => plainPhrase(text));
  return {
    ...{ rule, severity, change, guard, file, line, message, repair, fingerprint },
    evidence: evidence.join(' | '),
    waived_until: waiver?.expires,
    waiver_reason: waiver?.reason,
  };
}

function changeOf({ isNew }: Finding): string | undefined {
  if (isNew === undefined) return undefined;
  return isNew ? 'new' : 'unchanged';
}

function repositoryRows(repository: RepositoryReport): Row[] {
  const { name, status, reason, policy, commit, findings, change } = repository;
  const required = requiredGuards(repository);
  const ids = (held: boolean): string =>
    required.flatMap(({ id, status }) => ((status === 'held') === held ? [id] : [])).join(' ');
  const anywhere = required.filter(({ holdsFrom }) => holdsFrom === 'anywhere').map(({ id }) => id);
  const guards = { guards_held: ids(true), guards_not_held: ids(false), guards_held_anywhere: anywhere.join(' ') };
  const common = { repository: name, status, policy, commit, ...guards };
  const rows = [
    ...findings.toSorted(byImportance).map((finding) => findingRow(finding, changeOf(finding))),
    ...(reason || findings.length === 0 ? [{ message: reason }] : []),
    ...(change?.mended ?? []).map((finding) => findingRow(finding, 'mended')),
  ];
  return rows.map((row) => ({ ...common, ...row }));
}

/** A row for each finding, and one for each repository that has none. */
export function renderCsv({ repositories, errors, policy, createdAt }: Report): string {
  const rows: Row[] = [
    ...errors.map((message) => ({ status: 'error', message, policy: policy.source })),
    ...repositories.flatMap(repositoryRows),
  ];
  return stringify(
    rows.map((row) => ({ ...row, audited_at: createdAt })),
    // Excel reads UTF-8 only after a byte-order mark.
    {
      header: true,
      columns: COLUMNS,
      bom: true,
      record_delimiter: 'windows',
      quoted_match: /;/,
      cast: { string: cell },
    },
  );
}
