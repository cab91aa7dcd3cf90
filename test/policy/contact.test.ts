import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { withLinks } from '../../src/report/formats/markdown/escape.ts';
import { hostileText } from '../report/hostile.ts';
import { parse, policyOf } from './support.ts';

const contactOf = async (texts) => (await policyOf(texts)).contact;

test('an override gives some repositories another contact, and a wrapped one is read as one line', async () => {
  const organisation = 'contact: |\n  Ask the\n  security team\noverrides: [{ topics: [payments], contact: Payments }]';
  expect(await contactOf({ organisation })).toBe('Ask the security team');
  expect(await contactOf({ organisation, topics: ['payments'] })).toBe('Payments');
});

test.each([
  ['contact: Theirs', 'Theirs'],
  ['contact: Theirs\nrepositories-may-loosen: [contact]', 'Ours'],
  ['version: 1', 'Ours'],
])("under %j, a repository's own contact gives %s", async (organisation, expected) => {
  expect(await contactOf({ organisation, own: 'contact: Ours' })).toBe(expected);
});

test.each([
  ['contact: #security', /p.yml:1.*quotes/s],
  ['contact: @acme/security', /p.yml:1.*reserved character @/],
  ['contact: [a, b]', /p.yml:1/],
  ['contact: " "', /p.yml:1/],
  [`contact: ${'a'.repeat(301)}`, /300 characters/],
])('%s is refused', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test('a contact mentions nobody, and links only to a web address that it shows', () => {
  const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
  const check = (text) => {
    const tree = fromMarkdown(`Help: ${withLinks(text)}`, {
      extensions: [gfm()],
      mdastExtensions: [gfmFromMarkdown()],
    });
    const [, , ...nodes] = nodesOf(tree);
    expect(nodes.filter(({ type }) => !['text', 'inlineCode', 'link'].includes(type))).toEqual([]);
    expect(nodes.filter(({ type, value }) => type === 'text' && /[@#<]|:\/\//.test(value))).toEqual([]);
    for (const { url, children } of nodes.filter(({ type }) => type === 'link')) {
      expect(url).toMatch(/^https?:\/\//);
      expect(children).toMatchObject([{ type: 'inlineCode', value: expect.stringMatching(/^https?:\/\//) }]);
    }
  };
  const contacts = fc.array(hostileText, { maxLength: 3 }).map((parts) => parts.join('https://example.com/'));
  fc.assert(fc.property(contacts, check), { seed: 14, numRuns: 500 });
});
