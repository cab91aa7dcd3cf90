import { SCENARIOS } from '../../../core/conditions.ts';
import { counted, duration, phraseOf } from '../../../core/text/phrase.ts';
import { type FindingGroup, groupByCause, membersOf } from '../../model/groups.ts';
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
import type { Body, Piece } from './fit.ts';
import { fullGroup, shortGroup } from './group.ts';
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
  const groups = groupByCause(repository.findings);
  const serious = groups.filter(({ lead }) => !lead.waiver && lead.severity !== 'note');
  const notes = groups.filter(({ lead }) => !lead.waiver && lead.severity === 'note');
  const added = serious.filter(({ lead }) => lead.isNew || !change);
  const old = serious.filter(({ lead }) => !lead.isNew && change);
  const fails = ({ lead }: FindingGroup): boolean => isFailing(lead);

  const pieces = (section: string, texts: string[]): Piece[] => texts.map((text) => ({ section, text }));
  const short = (group: FindingGroup): string => shortGroup(group, repository);
  const detailed = (section: string, shown: FindingGroup[]): Piece[] =>
    shown.map((group) => ({ section, text: short(group), full: fullGroup(group, repository) }));
  const remarks = [
    ...[describeRootOnly(repository) ?? []].flat(),
    ...(withTables && delay && hooks.length > 0 ? [describeDelay(delay)] : []),
    ...nestedProjects.map((project) => `The folder ${inline(describeNested(project))}`),
  ];

  return {
    tiers: [
      [
        ...detailed('added', added.filter(fails)),
        ...pieces('notices', describeNotices(repository).map(inline)),
        ...pieces('loosens', change?.loosens.map((text) => inline(phraseOf(text))) ?? []),
        ...pieces(
          'waivers',
          waivers.map((waiver) => inline(['The rule ', ...describeWaiver(waiver)])),
        ),
      ],
      [
        ...detailed('old', old.filter(fails)),
        ...detailed(
          'added',
          added.filter((group) => !fails(group)),
        ),
        ...pieces('fixed', change?.mended.map((finding) => inline(describeFixed(finding))) ?? []),
        ...pieces('waivers', groups.filter(({ lead }) => lead.waiver).map(short)),
      ],
      [
        ...detailed(
          'old',
          old.filter((group) => !fails(group)),
        ),
        ...pieces(withTables ? 'remarks' : 'notes', remarks),
        ...(withTables ? [...pieces('guards', guards.map(guardRow)), ...pieces('hooks', hooks.map(hookRow))] : []),
      ],
      pieces('notes', notes.map(short)),
    ],
    render: (sections) =>
      template({
        ...sections,
        oldCount: countFindings(old.flatMap(membersOf)),
        // Existing findings stay collapsed unless they alone are why the check fails.
        oldFails: status === 'fail' && !added.some(fails),
        notesTitle: notes.length > 0 ? counted(notes.flatMap(membersOf).length, 'note') : 'Remarks',
        scenarios: SCENARIOS.map((scenario) => SCENARIO_TITLES[scenario]),
      }),
  };
}
