import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { oneLine, printable } from '../../src/core/text/plain.ts';
import { inline } from '../../src/report/formats/markdown/escape.ts';
import { renderMarkdown } from '../../src/report/formats/markdown/render.ts';
import { FORMATS, render } from '../../src/report/formats/render.ts';
import { hostileReport, hostileText } from './hostile.ts';

const holds = (property, numRuns = 100) => fc.assert(property, { seed: 7, numRuns });
const reports = fc.tuple(fc.array(hostileText, { minLength: 1, maxLength: 5 }), fc.boolean());
const forAnyReport = (check, runs) =>
  holds(
    fc.asyncProperty(reports, async ([texts, many]) => {
      await check(hostileReport(texts, many));
    }),
    runs,
  );

const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const parseMarkdown = (text) =>
  nodesOf(fromMarkdown(text, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }));

test('control characters are escaped and workflow commands broken up, and other text is kept', () => {
  expect(printable('a\x1b[2J\r\n  ::error::x ##[group] \u202eb')).toBe(
    'a\\u001b[2J\\r\n  : :error::x ## [group] \\u202eb',
  );
  expect(printable('std::io 日本語 👩‍💻\tok')).toBe('std::io 日本語 👩‍💻\tok');
});

test.each(FORMATS)('%s holds no control character and no workflow command', (format) =>
  forAnyReport(async (report) => {
    const output = await render(report, format, { width: 60 });
    const text = format === 'csv' ? output.slice(1).replaceAll('\r\n', '\n') : output;
    expect(/[\p{Cc}\p{Bidi_Control}\p{Cs}\u2028\u2029](?<![\t\n])/u.exec(text)?.[0]).toBeUndefined();
    expect(/^\s*::.*|##\[/m.exec(text.replace(/\p{DI}/gu, ''))?.[0]).toBeUndefined();
  }, 40),
);

test('colour adds only its own escapes', () =>
  forAnyReport(async (report) => {
    const coloured = await render(report, 'text', { colour: true });
    const [, ...escapes] = coloured.split('\x1b');
    expect(escapes.length).toBeGreaterThan(0);
    expect(escapes.filter((rest) => !/^\[[\d;]+m/.test(rest))).toEqual([]);
  }, 30));

test('JSON parses back to the same report', () =>
  forAnyReport(async (report) => {
    expect(JSON.parse(await render(report, 'json'))).toEqual(JSON.parse(JSON.stringify(report)));
  }, 40));

test('prose reads the same through a Markdown parser, as text and code only', () =>
  holds(
    fc.property(hostileText, hostileText, (prose, code) => {
      const [, , ...nodes] = parseMarkdown(`x ${inline([prose, ' y ', { code }])}`);
      const squeezed = (text) => text.replace(/\s/g, '');
      expect(nodes.filter(({ type }) => type !== 'text' && type !== 'inlineCode')).toEqual([]);
      expect(squeezed(nodes.map(({ value }) => value).join(''))).toBe(squeezed(`x${oneLine(prose)}y${oneLine(code)}`));
    }),
    500,
  ));

test('no text can mention, link or break out of the Markdown', () =>
  forAnyReport((report) => {
    // A contact is meant to link, and has a test of its own.
    report.repositories[0].contact = undefined;
    const nodes = parseMarkdown(renderMarkdown(report, { purpose: 'summary' }));
    const ofType = (...types) => nodes.filter(({ type }) => types.includes(type));
    expect(ofType('image', 'definition', 'footnoteReference', 'emphasis', 'delete', 'blockquote')).toEqual([]);
    expect(ofType('link').filter(({ url }) => !url.startsWith('https://github.com/acme/'))).toEqual([]);
    for (const { value } of ofType('html')) {
      expect(value).toMatch(/^(<details( open)?><summary>[\w ,:]+<\/summary>|<\/details>)$/);
    }
    expect(ofType('text').filter(({ value }) => /[@#$<&]|:\w+:|GH-\d|www\.|:\/\//i.test(value))).toEqual([]);
    for (const { children: rows } of ofType('table')) {
      expect(new Set(rows.map(({ children }) => children.length)).size).toBe(1);
    }
    expect(ofType('heading').filter(({ depth }) => depth < 3)).toHaveLength(1);
    expect(nodes[0].children.at(-2).type).toBe('thematicBreak');
  }, 40));

test('no cell is a formula, whether a spreadsheet splits on commas or semicolons', () =>
  forAnyReport(async (report) => {
    const csv = await render(report, 'csv');
    const cells = [...parse(csv, { bom: true }).flat(), ...csv.split(/;|\r\n/)];
    expect(cells.filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
  }));

test('SARIF validates against its schema', () => {
  const schema = readFileSync('node_modules/@microsoft/sarif-multitool-ts/assets/sarif-2.1.0.schema.json', 'utf8');
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(JSON.parse(schema));
  return forAnyReport(async (report) => {
    validate(JSON.parse(await render(report, 'sarif')));
    expect(validate.errors).toBeNull();
  }, 40);
});
