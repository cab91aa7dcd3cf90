import type { Finding, Severity } from '../../../core/finding.ts';
import { plainPhrase } from '../../../core/text/phrase.ts';
import { oneLine } from '../../../core/text/plain.ts';
import type { FindingGroup } from '../../model/groups.ts';
import type { HookReport } from '../../model/schema.ts';
import { describeAlike, describeEffects, needsOwnFix, relatedOf, shortFix } from '../group-wording.ts';
import { describeCalls, describeLocation, describeSeverity, firstLines, runsOf, sourceOf } from '../wording.ts';
import type { Style, TerminalWriter } from './terminal-writer.ts';

const STYLES: Record<Severity, Style> = { error: 'red', warning: 'yellow', note: 'cyan' };
const LABEL_WIDTH = 8;
const MAX_CALLS = 5;
const MAX_RUNS = 3;
const MAX_SOURCE = 110;
const MAX_OUTPUT_LINES = 4;
const MAX_PATCH_LINES = 30;
const DIFF_STYLES: Record<string, Style> = { '+': 'green', '-': 'red' };

function labelOf(finding: Finding): string {
  return `${describeSeverity(finding)}[${finding.rule}]`;
}

function heading(finding: Finding, writer: TerminalWriter, style: Style): string[] {
  const label = labelOf(finding);
  const [first = '', ...rest] = writer.wrap(`${label}: ${finding.message}`, 2);
  return [
    writer.paint(label, 'bold', finding.waiver ? 'dim' : STYLES[finding.severity]) +
      writer.paint(first.slice(label.length), style),
    ...rest.map((line) => `  ${writer.paint(line, style)}`),
  ];
}

function labelled(label: string, lines: string[], writer: TerminalWriter): string[] {
  return lines.map(
    (line, index) => `${writer.paint((index === 0 ? label : '').padStart(LABEL_WIDTH), 'blue')}  ${line}`,
  );
}

function prose(label: string, text: string, writer: TerminalWriter): string[] {
  return labelled(label, writer.wrap(text, LABEL_WIDTH + 2), writer);
}

/** The line with its number, underlined from the column on. A long line is shown around that column. */
function excerpt(finding: Finding, writer: TerminalWriter): string[] {
  const { line, column, source = '', severity } = finding;
  const gutter = (text: string): string => writer.paint(`${text.padStart(LABEL_WIDTH - 2)} | `, 'blue');
  const place = `${describeLocation(finding)}${column && !finding.extent ? `:${column}` : ''}`;
  const lines = [`${writer.paint('-->'.padStart(LABEL_WIDTH), 'blue')}  ${writer.paint(place)}`];
  if (!sourceOf(finding)) return lines;

  const indent = source.length - source.trimStart().length;
  const start = column && column <= source.length ? Math.max(indent, column - 1) : indent;
  const skipped = start - indent > MAX_SOURCE / 2;
  const before = oneLine(skipped ? `…${source.slice(start - 20, start)}` : source.slice(indent, start));
  const marked = oneLine(source.slice(start), MAX_SOURCE - Math.min(before.length, MAX_SOURCE / 2));
  const token = /^"(?:[^"\\]|\\.)*"(?=\s*(?:[,:\]}]|$))/.exec(marked)?.[0] ?? marked.trimEnd();
  return [
    ...lines,
    `${gutter(String(line))} ${before}${marked}`,
    `${gutter('')} ${' '.repeat(before.length)}${writer.paint('^'.repeat(token.length || 1), STYLES[severity])}`,
  ];
}

function calls(finding: Finding, writer: TerminalWriter): string[] {
  const all = describeCalls(finding);
  const lines = all
    .slice(0, MAX_CALLS)
    .map(({ text, isNew }) => writer.paint(`${plainPhrase(text)}${isNew ? ' (new)' : ''}`));
  if (all.length > MAX_CALLS) lines.push(writer.paint(`and ${all.length - MAX_CALLS} more`, 'dim'));
  return labelled(finding.evidence.some(({ call }) => call) ? 'call' : 'given', lines, writer);
}

function runs(finding: Finding, hooks: HookReport[], writer: TerminalWriter): string[] {
  const all = runsOf(finding, hooks);
  const lines = all.slice(0, MAX_RUNS).flatMap(({ summary, streams }) => [
    ...prose('hook', plainPhrase(summary), writer),
    ...streams.flatMap(({ name, text }) =>
      labelled(
        name,
        firstLines(text, MAX_OUTPUT_LINES).map((line) => writer.paint(line, 'dim')),
        writer,
      ),
    ),
  ]);
  return all.length > MAX_RUNS ? [...lines, ...prose('', `and ${all.length - MAX_RUNS} more`, writer)] : lines;
}

function waiverLines({ waiver }: Finding, writer: TerminalWriter): string[] {
  return waiver ? prose('waived', `until ${waiver.expires}: ${waiver.reason}`, writer) : [];
}

function remedies({ patch, reproduce }: Finding, writer: TerminalWriter): string[] {
  const diff = firstLines(patch?.trimEnd() ?? '', MAX_PATCH_LINES).map((line) =>
    writer.paint(line, DIFF_STYLES[line.charAt(0)] ?? 'dim'),
  );
  return [
    ...(patch ? labelled('patch', diff, writer) : []),
    ...(reproduce ? labelled('try', [writer.paint(reproduce, 'cyan')], writer) : []),
  ];
}

/** All of a finding, in the style of a compiler error. */
export function fullFinding(finding: Finding, hooks: HookReport[], writer: TerminalWriter): string[] {
  const { registeredAt, repair } = finding;
  return [
    ...heading(finding, writer, 'bold'),
    ...excerpt(finding, writer),
    ...(registeredAt ? prose('set in', describeLocation(registeredAt), writer) : []),
    ...calls(finding, writer),
    ...runs(finding, hooks, writer),
    ...prose('fix', repair, writer),
    ...remedies(finding, writer),
    ...waiverLines(finding, writer),
  ];
}

/** One cause with its effects and its other places. Only a `prominent` one shows its line, a patch and a command. */
export function groupEntry(group: FindingGroup, prominent: boolean, writer: TerminalWriter): string[] {
  const { lead } = group;
  const { distinct, alike } = relatedOf(group);
  const inOwnWords = (finding: Finding): string => {
    const fix = needsOwnFix(finding, lead) ? ` ${finding.repair}` : '';
    return `${labelOf(finding)} at ${describeLocation(finding)}: ${finding.message}${fix}`;
  };
  return [
    ...heading(lead, writer, prominent ? 'bold' : 'plain'),
    // The underline would add a line, and says little without the evidence.
    ...excerpt(lead, writer).slice(0, prominent ? 2 : 1),
    ...describeEffects(group).flatMap((effect) => prose('effect', plainPhrase(effect), writer)),
    ...(lead.waiver ? waiverLines(lead, writer) : prose('fix', plainPhrase(shortFix(lead, '`--verbose`')), writer)),
    ...distinct.flatMap((finding) => prose('also', inOwnWords(finding), writer)),
    ...(alike.length > 0 ? prose('also', `${plainPhrase(describeAlike(alike, lead))}.`, writer) : []),
    ...(prominent ? remedies(lead, writer) : []),
  ];
}
