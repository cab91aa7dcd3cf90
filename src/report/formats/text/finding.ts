import { plainPhrase } from '../../../core/text/phrase.ts';
import { oneLine } from '../../../core/text/plain.ts';
import type { Severity } from '../../../rules/ids.ts';
import type { Finding, HookReport } from '../../model/schema.ts';
import { describeEvidence, evidenceOf, firstLines, placeOf, runsOf, sourceOf } from '../wording.ts';
import type { Pen, Style } from './pen.ts';

const STYLES: Record<Severity, Style> = { error: 'red', warning: 'yellow', note: 'cyan' };
const LABEL_WIDTH = 8;
const MOST_CALLS = 5;
const MOST_RUNS = 3;
const MOST_SOURCE = 110;

function title({ severity, rule, waiver }: Finding): string {
  return `${waiver ? 'waived ' : ''}${severity}[${rule}]`;
}

function heading(finding: Finding, pen: Pen, style: Style): string[] {
  const label = title(finding);
  const [first = '', ...rest] = pen.wrap(`${label}: ${finding.message}`, 2);
  return [
    pen.paint(label, 'bold', finding.waiver ? 'dim' : STYLES[finding.severity]) +
      pen.paint(first.slice(label.length), style),
    ...rest.map((line) => `  ${pen.paint(line, style)}`),
  ];
}

function labelled(label: string, lines: string[], pen: Pen): string[] {
  return lines.map((line, index) => `${pen.paint((index === 0 ? label : '').padStart(LABEL_WIDTH), 'blue')}  ${line}`);
}

function prose(label: string, text: string, pen: Pen): string[] {
  return labelled(label, pen.wrap(text, LABEL_WIDTH + 2), pen);
}

/** The line with its number, underlined from the column on. A long line is shown around that column. */
function excerpt(finding: Finding, pen: Pen): string[] {
  const { file, line, column, source = '', severity } = finding;
  const gutter = (text: string): string => pen.paint(`${text.padStart(LABEL_WIDTH - 2)} | `, 'blue');
  const place = `${placeOf({ file, line })}${column ? `:${column}` : ''}`;
  const lines = [`${pen.paint('-->'.padStart(LABEL_WIDTH), 'blue')}  ${pen.paint(place)}`];
  if (!sourceOf(finding)) return lines;

  const indent = source.length - source.trimStart().length;
  const start = column && column <= source.length ? Math.max(indent, column - 1) : indent;
  const skipped = start - indent > MOST_SOURCE / 2;
  const before = oneLine(skipped ? `…${source.slice(start - 20, start)}` : source.slice(indent, start));
  const marked = oneLine(source.slice(start), MOST_SOURCE - Math.min(before.length, MOST_SOURCE / 2));
  const token = /^"(?:[^"\\]|\\.)*"(?=\s*(?:[,:\]}]|$))/.exec(marked)?.[0] ?? marked.trimEnd();
  return [
    ...lines,
    `${gutter(String(line))} ${before}${marked}`,
    `${gutter('')} ${' '.repeat(before.length)}${pen.paint('^'.repeat(token.length || 1), STYLES[severity])}`,
  ];
}

function calls(finding: Finding, pen: Pen): string[] {
  const evidence = evidenceOf(finding);
  const widened = evidence.some(({ isNew }) => isNew === false);
  const lines = evidence
    .slice(0, MOST_CALLS)
    .map((entry) => pen.paint(`${plainPhrase(describeEvidence(entry))}${widened && entry.isNew ? ' (new)' : ''}`));
  if (evidence.length > MOST_CALLS) lines.push(pen.paint(`and ${evidence.length - MOST_CALLS} more`, 'dim'));
  return labelled(evidence[0]?.call ? 'call' : 'given', lines, pen);
}

function runs(finding: Finding, hooks: HookReport[], pen: Pen): string[] {
  const all = runsOf(finding, hooks);
  const lines = all.slice(0, MOST_RUNS).flatMap(({ summary, streams }) => [
    ...prose('hook', plainPhrase(summary), pen),
    ...streams.flatMap(({ name, text }) =>
      labelled(
        name,
        firstLines(text, 4).map((line) => pen.paint(line, 'dim')),
        pen,
      ),
    ),
  ]);
  return all.length > MOST_RUNS ? [...lines, ...prose('', `and ${all.length - MOST_RUNS} more`, pen)] : lines;
}

function waiverLines({ waiver }: Finding, pen: Pen): string[] {
  return waiver ? prose('waived', `until ${waiver.expires}: ${waiver.reason}`, pen) : [];
}

/** A finding in the manner of a compiler's error. */
export function fullFinding(finding: Finding, hooks: HookReport[], pen: Pen): string[] {
  const { registeredAt, repair, reproduce, patch } = finding;
  const diff = firstLines(patch?.trimEnd() ?? '', 30).map((line) =>
    pen.paint(line, line.startsWith('+') ? 'green' : line.startsWith('-') ? 'red' : 'dim'),
  );
  return [
    ...heading(finding, pen, 'bold'),
    ...excerpt(finding, pen),
    ...(registeredAt ? prose('set in', placeOf(registeredAt), pen) : []),
    ...calls(finding, pen),
    ...runs(finding, hooks, pen),
    ...prose('repair', repair, pen),
    ...(patch ? labelled('patch', diff, pen) : []),
    ...(reproduce ? labelled('try', [pen.paint(reproduce, 'cyan')], pen) : []),
    ...waiverLines(finding, pen),
  ];
}

/** For notes, waived findings and long reports. */
export function shortFinding(finding: Finding, pen: Pen): string[] {
  const advice = finding.waiver ? placeOf(finding) : `${placeOf(finding)}: ${finding.repair}`;
  return [...heading(finding, pen, 'plain'), ...prose('-->', advice, pen), ...waiverLines(finding, pen)];
}
