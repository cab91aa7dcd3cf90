import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';

const NOT_OURS = new Set(['.git', '.cache', 'node_modules', 'dist']);
const markdown = new MarkdownIt({ html: true });

function pagesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return NOT_OURS.has(entry.name) ? [] : pagesIn(file);
    return file.endsWith('.md') ? [file] : [];
  });
}

/** Read from the rendered page, so that HTML tags count and examples in code do not. */
function relativeLinksIn(text) {
  const links = markdown.render(text).matchAll(/<(?:a|img)\b[^>]*\b(?:href|src)="([^"]*)"/g);
  return [...links].map(([, link]) => decodeURI(link)).filter((link) => !/^[a-z]+:/.test(link));
}

/** The anchors that GitHub gives to the headings. */
function anchorsIn(text) {
  const headings = markdown.render(text).matchAll(/<h\d>(.*?)<\/h\d>/g);
  return [...headings].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/<[^>]*>|&\w+;|[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function brokenLinksIn(page, text = readFileSync(page, 'utf8')) {
  return relativeLinksIn(text).filter((link) => {
    const [file, anchor] = link.split('#');
    if (!file) return !anchorsIn(text).includes(anchor);
    const target = path.join(path.dirname(page), file);
    if (!existsSync(target)) return true;
    return anchor !== undefined && !anchorsIn(readFileSync(target, 'utf8')).includes(anchor);
  });
}

test('every relative link and anchor in the Markdown files resolves', () => {
  const pages = pagesIn('.');
  expect(pages).toContain('README.md');
  expect(pages.flatMap((page) => brokenLinksIn(page).map((link) => `${page}: ${link}`))).toEqual([]);
});

test('the check finds a missing file, image or heading, and skips code and other sites', () => {
  const text = `
# A project's \`.env\`

[here](#a-projects-env), [there](../README.md#limits), [a folder](rules), [a site](https://example.com/gone.md)

\`[code](gone.md)\`, [file](gone.md), [own heading](#gone), [other heading](../README.md#gone), <img src="gone.png">
`;
  expect(brokenLinksIn('docs/page.md', text)).toEqual(['gone.md', '#gone', '../README.md#gone', 'gone.png']);
});
