import type { Finding } from '../../../core/finding.ts';
import { type Phrase, phraseOf, plainPhrase } from '../../../core/text/phrase.ts';
import { withoutCommands } from '../../../core/text/plain.ts';
import { byImportance, byUrgency } from '../../model/order.ts';
import { shownStatus, soleRepository } from '../../model/queries.ts';
import type { Change, Report, RepositoryReport } from '../../model/schema.ts';
import {
  countChanges,
  describeAgainst,
  describeChange,
  describeFixed,
  describeMethod,
  describeStatus,
  describeTotals,
} from '../summary.ts';
import {
  describeDelay,
  describeNested,
  describeNotices,
  describeRootOnly,
  describeWaiver,
  STATUS_WORDS,
} from '../wording.ts';
import { fullFinding, shortFinding } from './finding.ts';
import { guardTable, hookTable, repositoryTable, STATUS_STYLES } from './tables.ts';
import { createTerminalWriter, type RenderOptions, type Style, type TerminalWriter } from './terminal-writer.ts';

/** Lines that belong together. A blank line separates two blocks. */
type Block = string[];

/** With more repositories than this, each gets short findings and no tables. */
const MAX_IN_FULL = 10;

export function renderText(report: Report, options: RenderOptions = {}): string {
  const writer = createTerminalWriter(options);
  const sole = soleRepository(report);
  const blocks = [
    ...(sole ? repositoryBlocks(sole, true, writer) : organisationBlocks(report, writer)),
    closing(report, writer),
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

function repositoryBlocks(repository: RepositoryReport, inFull: boolean, writer: TerminalWriter): Block[] {
  const { hooks, guards, delay, change, nestedProjects, waivers } = repository;
  const show = (findings: Finding[]): Block[] => {
    const isShort = ({ severity, waiver }: Finding): boolean => !inFull || severity === 'note' || Boolean(waiver);
    const sorted = findings.toSorted(byImportance);
    return [
      ...sorted.filter((finding) => !isShort(finding)).map((finding) => fullFinding(finding, hooks, writer)),
      sorted.filter(isShort).flatMap((finding) => shortFinding(finding, writer)),
    ];
  };
  const rootOnly = describeRootOnly(repository);
  const differs = repository.findings.some(({ isNew }) => isNew) || change?.mended.length || change?.loosens.length;
  return [
    ...(change && (inFull || differs) ? changeBlocks(repository, change, show, writer) : show(repository.findings)),
    ...(inFull ? [hookTable(hooks, writer), guardTable(guards, writer)] : []),
    inFull && rootOnly ? paragraph(rootOnly, writer, 'dim') : [],
    inFull && delay && hooks.length > 0 ? paragraph(describeDelay(delay), writer) : [],
    list('Nested projects', nestedProjects.map(describeNested), writer),
    list('Policy entries with no effect', describeNotices(repository), writer),
    list('Waivers', waivers.map(describeWaiver), writer),
  ];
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

function organisationBlocks({ repositories, policy }: Report, writer: TerminalWriter): Block[] {
  const applicable = repositories.filter(({ status }) => status !== 'not-applicable');
  const inFull = applicable.length <= MAX_IN_FULL;
  const details = applicable.flatMap((repository) => {
    if (!inFull && !hasDetails(repository)) return [];
    const title = [
      writer.paint(`── ${repository.name} `.padEnd(72, '─'), 'bold'),
      ...paragraph(describeStatus(repository), writer),
    ];
    if (repository.policy !== policy.source) title.push(...paragraph(`Policy: ${repository.policy}`, writer, 'dim'));
    return [title, ...repositoryBlocks(repository, inFull, writer)];
  });
  const rows = repositories.length <= MAX_IN_FULL ? repositories : applicable;
  return [...details, repositoryTable(rows.toSorted(byUrgency), writer)];
}

function closing(report: Report, writer: TerminalWriter): Block {
  const sole = soleRepository(report);
  const status = shownStatus(report);
  const word = status === 'error' ? 'ERROR' : STATUS_WORDS[status].toUpperCase();
  const [first = '', ...rest] = (sole ? `${sole.name}: ${describeStatus(sole)}` : describeTotals(report))
    .split('\n')
    .flatMap((line) => writer.wrap(line, word.length + 2));
  const changes = countChanges(report.repositories);
  return [
    ...report.errors.flatMap((error) => paragraph(`error: ${error}`, writer, 'red')),
    ...paragraph(plainPhrase(describeMethod(report)), writer, 'dim'),
    ...(changes ? paragraph(`Findings: ${changes}.`, writer, 'dim') : []),
    `${writer.paint(word, 'bold', STATUS_STYLES[status])}  ${first}`,
    ...rest.map((line) => `${' '.repeat(word.length)}  ${line}`),
  ];
}
