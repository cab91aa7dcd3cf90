import { SCENARIOS } from '../../../core/conditions.ts';
import { duration } from '../../../core/text/phrase.ts';
import { clip } from '../../../core/text/plain.ts';
import { requiredGuards } from '../../model/queries.ts';
import type { Cell, GuardReport, HookReport, RepositoryReport } from '../../model/schema.ts';
import { countFindings } from '../summary.ts';
import {
  CELL_MARKS,
  describeCoverage,
  describeGuardStatus,
  describeTally,
  GUARD_TITLES,
  remarkOn,
  SCENARIO_TITLES,
  STATUS_WORDS,
  triggerOf,
} from '../wording.ts';
import type { Style, TableCell, TerminalWriter } from './terminal-writer.ts';

const CELL_STYLES: Record<Cell['result'], Style> = {
  ok: 'green',
  fault: 'red',
  unverified: 'yellow',
  none: 'dim',
  'not-tried': 'dim',
};
const GUARD_STYLES: Record<GuardReport['status'], Style> = {
  held: 'green',
  partial: 'red',
  missing: 'red',
  unverified: 'yellow',
};
export const STATUS_STYLES: Record<RepositoryReport['status'], Style> = {
  pass: 'green',
  fail: 'red',
  error: 'yellow',
  'not-applicable': 'dim',
};

/** Hook by scenario. Each event and matcher is a line of its own, which keeps the table narrow. */
export function hookTable(hooks: HookReport[], writer: TerminalWriter): string[] {
  if (hooks.length === 0) return [];
  const rows = hooks.map((hook): TableCell[] => [
    `  ${clip(hook.name, 30)}`,
    ...SCENARIOS.map((scenario): TableCell => {
      const cell = hook.matrix?.[scenario];
      return cell ? [`${CELL_MARKS[cell.result]} ${cell.outcome}`, CELL_STYLES[cell.result]] : ['–', 'dim'];
    }),
    [describeCoverage(hook), hook.coverage?.untested.length ? 'yellow' : 'plain'],
    hook.typicalMs === undefined ? ['–', 'dim'] : duration(hook.typicalMs),
    [remarkOn(hook), 'dim'],
  ]);
  const [head = '', ...lines] = writer.table([
    ['Hook', ...SCENARIOS.map((each) => SCENARIO_TITLES[each]), 'refusals', 'time'],
    ...rows,
  ]);
  const triggers = hooks.map(triggerOf);
  return [
    head,
    ...lines.flatMap((line, index) =>
      triggers[index] === triggers[index - 1] ? [line] : [writer.paint(triggers[index] ?? '', 'blue'), line],
    ),
  ];
}

export function guardTable(guards: GuardReport[], writer: TerminalWriter): string[] {
  if (guards.length === 0) return [];
  const rows = guards.map((guard): TableCell[] => {
    const { id, level, status, core, spellings, harmless } = guard;
    const style = level === 'off' ? 'dim' : 'plain';
    return [
      [id, style],
      [level, style],
      [describeGuardStatus(guard), level === 'off' ? 'dim' : GUARD_STYLES[status]],
      ...[core, spellings, harmless].map((tally): TableCell => [describeTally(tally), style]),
    ];
  });
  return writer.table([GUARD_TITLES, ...rows]);
}

export function repositoryTable(repositories: RepositoryReport[], writer: TerminalWriter): string[] {
  if (repositories.length === 0) return [];
  const rows = repositories.map((repository): TableCell[] => {
    const { name, status, findings, reason } = repository;
    const required = requiredGuards(repository);
    const held = required.filter((guard) => guard.status === 'held').length;
    return [
      name,
      [STATUS_WORDS[status], STATUS_STYLES[status]],
      required.length > 0 ? `${held}/${required.length}` : '–',
      reason ?? countFindings(findings),
    ];
  });
  return writer.table([['Repository', 'status', 'guards held', 'findings'], ...rows]);
}
