import { SCENARIOS } from '../../../core/conditions.ts';
import type { Finding } from '../../../core/finding.ts';
import { duration, phraseOf } from '../../../core/text/phrase.ts';
import { groupByCause } from '../../model/groups.ts';
import type { GuardReport, HookReport, RepositoryReport } from '../../model/schema.ts';
import { lineAddress, webAddress } from '../links.ts';
import { countFindings, describeFixed, describeStatus } from '../summary.ts';
import {
  CELL_MARKS,
  describeCalls,
  describeCoverage,
  describeDelay,
  describeGuardStatus,
  describeLocation,
  describeNested,
  describeNotices,
  describeRootOnly,
  describeTally,
  describeWaiver,
  firstLines,
  GUARD_TITLES,
  remarkOn,
  runsOf,
  SCENARIO_TITLES,
  sourceOf,
  triggerOf,
} from '../wording.ts';
import { contactOf, firstOf } from './names.ts';
import { labelOf } from './risks.ts';

const MAX_UNFOLDED_CALLS = 5;

const cell = (text: string, isProblem = false) => ({ text, isProblem });

function findingView(finding: Finding, repository: RepositoryReport) {
  return {
    ...finding,
    ...labelOf(finding),
    message: phraseOf(finding.message),
    fix: phraseOf(finding.repair),
    place: describeLocation(finding),
    address: lineAddress(repository, finding),
    registeredAt: finding.registeredAt && describeLocation(finding.registeredAt),
    source: sourceOf(finding),
    calls: firstOf(describeCalls(finding), MAX_UNFOLDED_CALLS),
    runs: runsOf(finding, repository.hooks).map(({ summary, streams }) => ({
      summary,
      streams: streams.map(({ name, text }) => ({ name, text: firstLines(text, 20).join('\n') })),
    })),
  };
}

function hookRow(hook: HookReport) {
  const remark = remarkOn(hook);
  return [
    cell(remark ? `${hook.name} (${remark})` : hook.name),
    cell(triggerOf(hook)),
    ...SCENARIOS.map((scenario) => {
      const tried = hook.matrix?.[scenario];
      return tried ? cell(`${CELL_MARKS[tried.result]} ${tried.outcome}`, tried.result === 'fault') : cell('–');
    }),
    cell(describeCoverage(hook)),
    cell(hook.typicalMs === undefined ? '–' : duration(hook.typicalMs)),
  ];
}

function guardRow(guard: GuardReport, { restsOnBaseline }: RepositoryReport) {
  const { id, level, status, core, spellings, harmless } = guard;
  return [
    cell(id),
    cell(level),
    cell(
      describeGuardStatus(guard) + (restsOnBaseline?.includes(id) ? ', on the baseline' : ''),
      level !== 'off' && status !== 'held',
    ),
    ...[core, spellings, harmless].map((tally) => cell(describeTally(tally))),
  ];
}

/** Everything that is known about one repository. */
export function evidenceView(repository: RepositoryReport) {
  const { policy, commit, url, findings, hooks, guards, delay, change, waivers, nestedProjects } = repository;
  const { owners = [], topics = [], contact, statusChange } = repository;
  const lists = [
    { title: 'Why its status changed', items: statusChange?.causes.map(phraseOf) ?? [] },
    { title: 'Fixed', items: change?.mended.map(describeFixed) ?? [] },
    { title: 'Policy loosened', items: change?.loosens.map(phraseOf) ?? [] },
    { title: 'Policy entries with no effect', items: describeNotices(repository) },
    { title: 'Waivers', items: waivers.map(describeWaiver) },
    { title: 'Nested projects', items: nestedProjects.map(describeNested) },
  ];
  const tables = [
    {
      head: ['Hook', 'Event', ...SCENARIOS.map((each) => SCENARIO_TITLES[each]), 'refusals reached', 'time'],
      rows: hooks.map(hookRow),
    },
    { head: GUARD_TITLES, rows: guards.map((guard) => guardRow(guard, repository)) },
  ];
  return {
    summary: describeStatus(repository),
    policy,
    commit: commit?.slice(0, 12),
    url: webAddress(url),
    owners: owners.join(', '),
    topics: topics.join(', '),
    contact: contactOf(contact),
    groups: groupByCause(findings).map(({ lead, related, effects }) => {
      const others = [...effects, ...related];
      return {
        lead: findingView(lead, repository),
        others: others.map((finding) => findingView(finding, repository)),
        count: countFindings(others),
      };
    }),
    lists: lists.filter(({ items }) => items.length > 0),
    tables: tables.filter(({ rows }) => rows.length > 0),
    rootOnly: describeRootOnly(repository),
    delay: delay && hooks.length > 0 && describeDelay(delay),
  };
}
