import { groupBy } from '../../../core/collections.ts';
import type { Finding } from '../../../core/finding.ts';
import { type Phrase, phraseOf, plainPhrase } from '../../../core/text/phrase.ts';
import { withoutCommands } from '../../../core/text/plain.ts';
import { type FindingGroup, groupByCause, membersOf } from '../../model/groups.ts';
import { byUrgency } from '../../model/order.ts';
import { isFailing, requiredGuards, shownStatus, soleRepository } from '../../model/queries.ts';
import type { Change, Report, RepositoryReport } from '../../model/schema.ts';
import { describeNextStep } from '../group-wording.ts';
import {
  countChanges,
  describeAgainst,
  describeChange,
  describeFixed,
  describeMethod,
  describeStatus,
  describeStatusChanges,
  describeTotals,
} from '../summary.ts';
import {
  describeDelay,
  describeGuardStatus,
  describeNested,
  describeNotices,
  describeRootOnly,
  describeWaiver,
  STATUS_WORDS,
} from '../wording.ts';
import { fullFinding, groupEntry } from './finding.ts';
import { guardTable, hookTable, repositoryTable, STATUS_STYLES } from './tables.ts';
import { createTerminalWriter, type RenderOptions, type Style, type TerminalWriter } from './terminal-writer.ts';

/** Lines that belong together. A blank line separates two blocks. */
type Block = string[];

/** `brief` has no lines of code, commands or tables. */
type Detail = 'brief' | 'normal' | 'verbose';

/** With more repositories than this, each is brief. */
const MAX_IN_FULL = 10;

export function renderText(report: Report, options: RenderOptions = {}): string {
  const writer = createTerminalWriter(options);
  const sole = soleRepository(report);
  const detail = options.verbose ? 'verbose' : 'normal';
  const statusChanges = describeStatusChanges(report).map(({ repository, summary }) => [
    repository.name,
    ' ',
    ...summary,
  ]);
  const blocks = [
    ...(sole ? repositoryBlocks(sole, detail, writer) : organisationBlocks(report, detail, writer)),
    list('Changes of status', statusChanges, writer),
    closing(report, detail, writer),
  ];
  const filled = blocks.filter((block) => block.length > 0);
  return withoutCommands(`${filled.map((block) => block.join('\n')).join('\n\n')}\n`);
}

function paragraph(text: string, writer: TerminalWriter, ...styles: Style[]): Block {
  return text
    .split('\n')
    .flatMap((line, index) => writer.wrap(index === 0 ? line : `- ${line}`, 0))
    .map((line) => writer.paint(line, ...styles));
}

function list(title: string, items: Phrase[], writer: TerminalWriter): Block {
  const lines = items.flatMap((item) =>
    writer.wrap(plainPhrase(item), 4).map((line, index) => `  ${index === 0 ? '-' : ' '} ${line}`),
  );
  return lines.length > 0 ? [writer.paint(title, 'bold'), ...lines] : [];
}

function repositoryBlocks(repository: RepositoryReport, detail: Detail, writer: TerminalWriter): Block[] {
  const { findings, hooks, guards, delay, change, nestedProjects, waivers } = repository;
  // While there are errors to fix, the notes and the hooks' table would only bury them.
  const isFocused = detail === 'brief' || (detail === 'normal' && findings.some(isFailing));
  const show = (shown: Finding[]): Block[] => {
    const groups = groupByCause(shown);
    if (detail === 'verbose') return groups.flatMap(membersOf).map((finding) => fullFinding(finding, hooks, writer));
    const isProminent = ({ lead }: FindingGroup): boolean => detail === 'normal' && isFailing(lead);
    const isCounted = ({ lead }: FindingGroup): boolean => isFocused && lead.severity === 'note' && !lead.waiver;
    const minor = groups.filter((group) => !isProminent(group) && !isCounted(group));
    return [
      ...groups.filter(isProminent).map((group) => groupEntry(group, true, writer)),
      [
        ...minor.flatMap((group) => groupEntry(group, false, writer)),
        ...noteCounts(groups.filter(isCounted).flatMap(membersOf), writer),
      ],
    ];
  };
  const rootOnly = describeRootOnly(repository);
  const differs = findings.some(({ isNew }) => isNew) || change?.mended.length || change?.loosens.length;
  const standing = [
    hookTable(hooks, writer),
    guardTable(detail === 'verbose' ? guards : requiredGuards(repository), writer),
    rootOnly ? paragraph(rootOnly, writer, 'dim') : [],
    delay && hooks.length > 0 ? paragraph(describeDelay(delay), writer) : [],
  ];
  return [
    ...(change && (detail !== 'brief' || differs) ? changeBlocks(repository, change, show, writer) : show(findings)),
    ...(isFocused ? [detail === 'brief' ? [] : guardLine(repository, writer)] : standing),
    list('Nested projects', nestedProjects.map(describeNested), writer),
    list('Policy entries with no effect', describeNotices(repository), writer),
    list('Waivers', waivers.map(describeWaiver), writer),
  ];
}

function noteCounts(notes: Finding[], writer: TerminalWriter): Block {
  const rules = groupBy(notes, ({ rule }) => rule).map((same) => `${same.length} ${same[0].rule}`);
  return notes.length > 0 ? paragraph(`Notes: ${rules.join(', ')}.`, writer, 'dim') : [];
}

function guardLine(repository: RepositoryReport, writer: TerminalWriter): Block {
  const guards = requiredGuards(repository).map((guard) => `${guard.id} ${describeGuardStatus(guard)}`);
  return guards.length > 0 ? paragraph(`Guards: ${guards.join(', ')}.`, writer) : [];
}

function changeBlocks(
  repository: RepositoryReport,
  change: Change,
  show: (findings: Finding[]) => Block[],
  writer: TerminalWriter,
): Block[] {
  const effect = plainPhrase(describeChange(repository, change));
  const old = repository.findings.filter(({ isNew }) => !isNew);
  return [
    paragraph(`The change since ${describeAgainst(change)} ${effect}.`, writer, 'bold'),
    ...show(repository.findings.filter(({ isNew }) => isNew)),
    list('Fixed', change.mended.map(describeFixed), writer),
    list('Policy loosened', change.loosens.map(phraseOf), writer),
    old.length > 0 ? [writer.paint('Existing findings', 'bold')] : [],
    ...show(old),
  ];
}

function hasDetails({ findings, waivers, policyNotices = [], change }: RepositoryReport): boolean {
  return [findings, waivers, policyNotices, change?.mended ?? []].some((items) => items.length > 0);
}

function organisationBlocks({ repositories, policy }: Report, detail: Detail, writer: TerminalWriter): Block[] {
  const applicable = repositories.filter(({ status }) => status !== 'not-applicable');
  const inFull = detail === 'verbose' || applicable.length <= MAX_IN_FULL;
  const details = applicable.flatMap((repository) => {
    if (!inFull && !hasDetails(repository)) return [];
    const title = [
      writer.paint(`── ${repository.name} `.padEnd(72, '─'), 'bold'),
      ...paragraph(describeStatus(repository), writer),
    ];
    if (repository.policy !== policy.source) title.push(...paragraph(`Policy: ${repository.policy}`, writer, 'dim'));
    if (repository.contact && repository.status === 'fail')
      title.push(...paragraph(`Help: ${repository.contact}`, writer, 'dim'));
    return [title, ...repositoryBlocks(repository, inFull ? detail : 'brief', writer)];
  });
  const rows = repositories.length <= MAX_IN_FULL ? repositories : applicable;
  return [...details, repositoryTable(rows.toSorted(byUrgency), writer)];
}

function closing(report: Report, detail: Detail, writer: TerminalWriter): Block {
  const sole = soleRepository(report);
  const status = shownStatus(report);
  const word = status === 'error' ? 'ERROR' : STATUS_WORDS[status].toUpperCase();
  const [first = '', ...rest] = (sole ? `${sole.name}: ${describeStatus(sole)}` : describeTotals(report))
    .split('\n')
    .flatMap((line) => writer.wrap(line, word.length + 2));
  const changes = countChanges(report.repositories);
  const isAbridged = detail !== 'verbose' && report.repositories.some(({ guards }) => guards.length > 0);
  const hint = isAbridged ? ' `--verbose` shows every finding in full, and all tables.' : '';
  const nextStep = sole && describeNextStep(sole);
  const step = (label: string, text: string): Block =>
    writer
      .wrap(text, label.length + 2)
      .map((line, index) => `${index === 0 ? writer.paint(label, 'bold') : ' '.repeat(label.length)}  ${line}`);
  return [
    ...report.errors.flatMap((error) => paragraph(`error: ${error}`, writer, 'red')),
    ...paragraph(plainPhrase(describeMethod(report)) + hint, writer, 'dim'),
    ...(changes ? paragraph(`Findings: ${changes}.`, writer, 'dim') : []),
    `${writer.paint(word, 'bold', STATUS_STYLES[status])}  ${first}`,
    ...rest.map((line) => `${' '.repeat(word.length)}  ${line}`),
    ...(sole?.contact && sole.findings.length > 0 ? step('Help', sole.contact) : []),
    ...(nextStep ? step('Next', plainPhrase(nextStep)) : []),
  ];
}
