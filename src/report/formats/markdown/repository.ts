import { SCENARIOS } from '../../../core/conditions.ts';
import type { Finding } from '../../../core/finding.ts';
import { counted, duration, phraseOf } from '../../../core/text/phrase.ts';
import { byImportance } from '../../model/order.ts';
import { isFailing } from '../../model/queries.ts';
import type { GuardReport, HookReport, RepositoryReport } from '../../model/schema.ts';
import { countFindings, describeFixed } from '../summary.ts';
import {
  CELL_MARKS,
  describeCoverage,
  describeDelay,
  describeGuardStatus,
  describeNested,
  describeNotices,
  describeRootOnly,
  describeTally,
  describeWaiver,
  remarkOn,
  SCENARIO_TITLES,
} from '../wording.ts';
import { code, inline, row } from './escape.ts';
import { fullFinding, shortFinding } from './finding.ts';
import type { Body, Piece } from './fit.ts';
import template from './repository.md.hbs';

function guardRow(guard: GuardReport): string {
  const { id, level, status, core, spellings, harmless } = guard;
  const state = describeGuardStatus(guard);
  const emphasised = level !== 'off' && status !== 'held' ? `**${state}**` : state;
  return row([code(id), level, emphasised, ...[core, spellings, harmless].map(describeTally)]);
}

function hookRow(hook: HookReport): string {
  const cells = SCENARIOS.map((scenario) => {
    const cell = hook.matrix?.[scenario];
    return cell ? `${cell.result === 'fault' ? '❌' : CELL_MARKS[cell.result]} ${inline([cell.outcome])}` : '–';
  });
  const remark = remarkOn(hook);
  return row([
    inline([{ code: hook.name }, remark && ` (${remark})`]),
    inline([hook.event, ' ', { code: hook.matcher ?? '' }]),
    ...cells,
    describeCoverage(hook),
    hook.typicalMs === undefined ? '–' : duration(hook.typicalMs),
  ]);
}

/** In this order: new findings, fixed ones, how the policy was loosened, existing findings and the tables. */
export function repositoryBody(repository: RepositoryReport, withTables: boolean): Body {
  const { change, guards, hooks, waivers, nestedProjects, delay, status } = repository;
  const sorted = repository.findings.toSorted(byImportance);
  const serious = sorted.filter(({ waiver, severity }) => !waiver && severity !== 'note');
  const notes = sorted.filter(({ waiver, severity }) => !waiver && severity === 'note');
  const added = serious.filter(({ isNew }) => isNew || !change);
  const old = serious.filter(({ isNew }) => !isNew && change);

  const pieces = (section: string, texts: string[]): Piece[] => texts.map((text) => ({ section, text }));
  const short = (finding: Finding): string => shortFinding(finding, repository);
  const detailed = (section: string, findings: Finding[]): Piece[] =>
    findings.map((finding) => ({ section, text: short(finding), full: fullFinding(finding, repository) }));
  const remarks = [
    ...[describeRootOnly(repository) ?? []].flat(),
    ...(withTables && delay && hooks.length > 0 ? [describeDelay(delay)] : []),
    ...nestedProjects.map((project) => `The folder ${inline(describeNested(project))}`),
  ];

  return {
    tiers: [
      [
        ...detailed('added', added.filter(isFailing)),
        ...pieces('notices', describeNotices(repository).map(inline)),
        ...pieces('loosens', change?.loosens.map((text) => inline(phraseOf(text))) ?? []),
        ...pieces(
          'waivers',
          waivers.map((waiver) => inline(['The rule ', ...describeWaiver(waiver)])),
        ),
      ],
      [
        ...detailed('old', old.filter(isFailing)),
        ...detailed(
          'added',
          added.filter((finding) => !isFailing(finding)),
        ),
        ...pieces('fixed', change?.mended.map((finding) => inline(describeFixed(finding))) ?? []),
        ...pieces('waivers', sorted.filter(({ waiver }) => waiver).map(short)),
      ],
      [
        ...detailed(
          'old',
          old.filter((finding) => !isFailing(finding)),
        ),
        ...pieces('remarks', remarks),
        ...(withTables ? [...pieces('guards', guards.map(guardRow)), ...pieces('hooks', hooks.map(hookRow))] : []),
      ],
      pieces('notes', notes.map(short)),
    ],
    render: (sections) =>
      template({
        ...sections,
        oldCount: countFindings(old),
        // Existing findings stay collapsed unless they alone are why the check fails.
        oldFails: status === 'fail' && !added.some(isFailing),
        noteCount: counted(notes.length, 'note'),
        scenarios: SCENARIOS.map((scenario) => SCENARIO_TITLES[scenario]),
      }),
  };
}
