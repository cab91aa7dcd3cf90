import { type Phrase, phraseOf, plainPhrase } from '../../../core/text/phrase.ts';
import { withoutCommands } from '../../../core/text/plain.ts';
import { byImportance, byUrgency } from '../../model/order.ts';
import type { Change, Finding, Report, RepositoryReport } from '../../model/schema.ts';
import type { RenderOptions } from '../render.ts';
import {
  countChanges,
  describeAgainst,
  describeChange,
  describeMended,
  describeMethod,
  describeOutcome,
  describeTotals,
  soleRepository,
} from '../summary.ts';
import { describeDelay, describeNested, describeNotices, describeWaiver, STATUS_WORDS } from '../wording.ts';
import { fullFinding, shortFinding } from './finding.ts';
import { createPen, type Pen, type Style } from './pen.ts';
import { guardTable, hookTable, repositoryTable, STATUS_STYLES } from './tables.ts';

/** Lines that stand together. Blank lines part one block from the next. */
type Block = string[];

/** With more repositories than this, each gets its findings in short and no tables. */
const MOST_IN_FULL = 10;

export function renderText(report: Report, options: RenderOptions = {}): string {
  const pen = createPen(options);
  const sole = soleRepository(report);
  const blocks = [...(sole ? repositoryBlocks(sole, true, pen) : manyBlocks(report, pen)), closing(report, pen)];
  const filled = blocks.filter((block) => block.length > 0);
  return withoutCommands(`${filled.map((block) => block.join('\n')).join('\n\n')}\n`);
}

function paragraph(text: string, pen: Pen, ...styles: Style[]): Block {
  return text
    .split('\n')
    .flatMap((line, index) => pen.wrap(index === 0 ? line : `- ${line}`, 0))
    .map((line) => pen.paint(line, ...styles));
}

function list(title: string, items: Phrase[], pen: Pen): Block {
  const lines = items.flatMap((item) =>
    pen.wrap(plainPhrase(item), 4).map((line, index) => `  ${index === 0 ? '-' : ' '} ${line}`),
  );
  return lines.length > 0 ? [pen.paint(title, 'bold'), ...lines] : [];
}

function repositoryBlocks(repository: RepositoryReport, inFull: boolean, pen: Pen): Block[] {
  const { hooks, guards, delay, change, nestedProjects, waivers } = repository;
  const show = (findings: Finding[]): Block[] => {
    const isShort = ({ severity, waiver }: Finding): boolean => !inFull || severity === 'note' || Boolean(waiver);
    const sorted = findings.toSorted(byImportance);
    return [
      ...sorted.filter((finding) => !isShort(finding)).map((finding) => fullFinding(finding, hooks, pen)),
      sorted.filter(isShort).flatMap((finding) => shortFinding(finding, pen)),
    ];
  };
  const differs = repository.findings.some(({ isNew }) => isNew) || change?.mended.length || change?.loosens.length;
  return [
    ...(change && (inFull || differs) ? changeBlocks(repository, change, show, pen) : show(repository.findings)),
    ...(inFull ? [hookTable(hooks, pen), guardTable(guards, pen)] : []),
    inFull && delay && hooks.length > 0 ? paragraph(describeDelay(delay), pen) : [],
    list('Nested projects', nestedProjects.map(describeNested), pen),
    list('Without effect in the policy', describeNotices(repository), pen),
    list('Waivers', waivers.map(describeWaiver), pen),
  ];
}

function changeBlocks(
  repository: RepositoryReport,
  change: Change,
  show: (findings: Finding[]) => Block[],
  pen: Pen,
): Block[] {
  const effect = plainPhrase(describeChange(repository, change));
  const old = repository.findings.filter(({ isNew }) => !isNew);
  return [
    paragraph(`The change since ${describeAgainst(change)} ${effect}.`, pen, 'bold'),
    ...show(repository.findings.filter(({ isNew }) => isNew)),
    list('Mended', change.mended.map(describeMended), pen),
    list('Loosened', change.loosens.map(phraseOf), pen),
    old.length > 0 ? [pen.paint('Already so before', 'bold')] : [],
    ...show(old),
  ];
}

function manyBlocks({ repositories, policy }: Report, pen: Pen): Block[] {
  const applicable = repositories.filter(({ status }) => status !== 'not-applicable');
  const inFull = applicable.length <= MOST_IN_FULL;
  const details = applicable.flatMap((repository) => {
    const { name, findings, waivers, change } = repository;
    if (
      !inFull &&
      findings.length + waivers.length + describeNotices(repository).length + (change?.mended.length ?? 0) === 0
    )
      return [];
    const title = [pen.paint(`── ${name} `.padEnd(72, '─'), 'bold'), ...paragraph(describeOutcome(repository), pen)];
    if (repository.policy !== policy.source) title.push(...paragraph(`Policy: ${repository.policy}`, pen, 'dim'));
    return [title, ...repositoryBlocks(repository, inFull, pen)];
  });
  const rows = repositories.length <= MOST_IN_FULL ? repositories : applicable;
  return [...details, repositoryTable(rows.toSorted(byUrgency), pen)];
}

function closing(report: Report, pen: Pen): Block {
  const sole = soleRepository(report);
  const status = sole && report.status !== 'error' ? sole.status : report.status;
  const word = status === 'error' ? 'ERROR' : STATUS_WORDS[status].toUpperCase();
  const [first = '', ...rest] = (sole ? `${sole.name}: ${describeOutcome(sole)}` : describeTotals(report))
    .split('\n')
    .flatMap((line) => pen.wrap(line, word.length + 2));
  const changes = countChanges(report.repositories);
  return [
    ...report.errors.flatMap((error) => paragraph(`error: ${error}`, pen, 'red')),
    ...paragraph(plainPhrase(describeMethod(report)), pen, 'dim'),
    ...(changes ? paragraph(`Findings: ${changes}.`, pen, 'dim') : []),
    `${pen.paint(word, 'bold', STATUS_STYLES[status])}  ${first}`,
    ...rest.map((line) => `${' '.repeat(word.length)}  ${line}`),
  ];
}
