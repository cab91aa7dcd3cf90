// What a reviewer does with the page. The results are real audits of permission rules, which need no sandbox.
import { describe, expect, test } from 'vitest';
import { render } from '../../src/report/formats/render.ts';
import { unaudited } from '../../src/report/model/build.ts';
import { readReport } from '../../src/report/model/read.ts';
import { audit } from '../support/audit.ts';
import { denyRulesOf } from '../support/deny-rules.ts';
import { open, visit } from './browser.ts';
import { report } from './samples.ts';

const [ENV, DELETIONS] = [denyRulesOf('env-files'), denyRulesOf('destructive-commands')];
const rules = (deny) => JSON.stringify({ permissions: { deny } });
const audited = (deny, policy = {}) => audit({ '.claude/settings.json': rules(deny) }, policy);
const MANAGED = '/etc/claude-code/managed-settings.json';
const baseline = { files: { [MANAGED]: { content: rules(ENV) } }, settings: MANAGED, plugins: [] };
const waivers = [{ rule: 'guard-missing', reason: 'Retired in spring', expires: '2999-01-01' }];

const RESULTS = {
  bare: { ...(await audited([])), owners: ['@acme/web'], topics: ['shop'] },
  half: { ...(await audited(ENV)), owners: ['@acme/web', '@acme/data'], contact: 'https://example.com/help' },
  managed: await audited(DELETIONS, { baseline }),
  own: { ...(await audited([...ENV, ...DELETIONS], { baseline })), owners: ['@acme/data'] },
  waived: await audited([], { waivers }),
};

function scan(results = Object.entries(RESULTS)) {
  const repositories = results.map(([name, result]) => ({
    ...result,
    name: `acme/${name}`,
    url: `https://github.com/acme/${name}`,
    commit: 'abc123',
  }));
  return report(repositories, { scope: { owner: 'acme', listed: results.length, filteredOut: 0, digest: '' } });
}
const short = async (names) => (await names()).map((name) => name.replace('acme/', ''));

describe('the address', () => {
  async function narrowed() {
    const opened = await open(scan());
    const { page } = opened;
    await page.getByLabel('Status').selectOption('fail');
    await page.getByLabel('Search').fill('rm -rf .git');
    await page.getByLabel('Group').selectOption('topic');
    await page.getByRole('button', { name: 'Errors' }).click();
    await page.getByRole('button', { name: 'Errors' }).click();
    await page.getByRole('button', { name: 'acme/half' }).click();
    return opened;
  }
  const viewIn = (page) =>
    Promise.all([
      page.locator('#repositories').innerText(),
      page.locator('[aria-sort=descending]').innerText(),
      ...['Status', 'Search', 'Group'].map((label) => page.getByLabel(label).inputValue()),
    ]);

  test('holds the filter, search, groups, order and open rows', async () => {
    const { page, problems } = await narrowed();
    expect(new URL(page.url()).hash).toBe('#q=rm+-rf+.git&status=fail&group=topic&sort=-errors&open=acme/half');
    await page.getByRole('link', { name: 'About' }).click();
    const copied = await visit(page.url());
    expect(await viewIn(copied.page)).toEqual(await viewIn(page));
    expect(await copied.page.locator('.open .finding').count()).toBeGreaterThan(0);
    expect([...problems, ...copied.problems]).toEqual([]);
  });

  test('brings the view back after a link to a file', async () => {
    const { page } = await narrowed();
    const before = await viewIn(page);
    await page.route('https://github.com/**', (route) => route.fulfill({ contentType: 'text/html', body: 'A file' }));
    await page.locator('.open .finding a').first().click();
    await page.waitForURL(/blob\/abc123/);
    await page.goBack();
    expect(await viewIn(page)).toEqual(before);
  });

  test('lets Back undo a filter', async () => {
    const { page, names } = await open(scan());
    await page.getByRole('link', { name: 'fail the policy' }).click();
    expect(await short(names)).toEqual(['bare', 'half']);
    await page.goBack();
    expect([await page.getByLabel('Status').inputValue(), (await names()).length]).toEqual(['', 5]);
  });

  test("may be a repository's anchor, or name what this report lacks", async () => {
    const { page } = await open(scan());
    const anchor = await page.locator('#waivers a').getAttribute('href');
    expect(await (await visit(page.url() + anchor)).page.locator('.open th[scope=row]').innerText()).toBe(
      'acme/waived',
    );

    const stale = await visit(`${page.url()}#team=@acme/gone&sort=constructor&rows=x&open=%`);
    expect(await stale.page.locator('#shown').innerText()).toBe('0 of 5 repositories match: team “@acme/gone”.');
    await stale.page.getByRole('button', { name: 'Clear' }).click();
    expect([(await stale.names()).length, stale.problems]).toEqual([5, []]);
  });
});

test('a search finds calls, phrases, statuses and waivers', async () => {
  const { page, names } = await open(scan());
  const found = async (query) => {
    await page.getByLabel('Search').fill(query);
    return (await short(names)).sort();
  };
  expect(await found('cat .env')).toEqual(['bare', 'waived']);
  expect(await page.locator('#shown').innerText()).toContain('“cat .env” is not stopped');
  expect(await found('npm publish')).toHaveLength(5);
  expect(await found('`env-files`  is MISSING')).toEqual(['bare', 'waived']);
  expect(await found('pass')).toEqual(['managed', 'own', 'waived']);
  expect(await found('retired in spring')).toEqual(['waived']);
  expect(await found('@acme/web "env-files held"')).toEqual(['half']);
  expect(await found('no such thing')).toEqual([]);
});

test('a repository is in the group of each of its teams', async () => {
  const { page, names } = await open(scan());
  await page.getByLabel('Group').selectOption('team');
  expect(await page.locator('.group').allTextContents()).toEqual([
    '@acme/web 2 repositories: 2 fail',
    '@acme/data 2 repositories: 1 pass, 1 fail',
    'No team 2 repositories: 2 pass',
  ]);
  await page.getByRole('button', { name: 'acme/half' }).last().click();
  expect(await page.locator('.open a[href="https://example.com/help"]').count()).toBe(2);
  await page.getByRole('link', { name: '@acme/data' }).click();
  expect(new Set(await short(names))).toEqual(new Set(['half', 'own']));
});

test('it counts errors and warnings apart, and shows which results rest on the baseline', async () => {
  const { page, names } = await open(scan());
  const count = (severity) => String(RESULTS.half.findings.filter((each) => each.severity === severity).length);
  const cells = page.locator('tr', { hasText: 'acme/half' }).locator('.count');
  expect(await cells.allInnerTexts()).toEqual([count('error'), count('warning')]);
  expect(await page.locator('.figures li', { hasText: 'errors' }).locator('strong').innerText()).toBe('3');

  await page.locator('.caveat a').click();
  expect(await short(names)).toEqual(['managed']);
  expect(await page.locator('.heat:has(abbr)').getAttribute('data-label')).toBe('env-files');
});

test('a printout is short, leads with every waiver, and names the filter', async () => {
  const many = Array.from({ length: 60 }, (_, index) => [`r${index}`, index < 40 ? RESULTS.waived : RESULTS.bare]);
  const { page, names } = await open(scan(many));
  const pages = (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g);
  expect(pages.length).toBeLessThanOrEqual(4);

  await page.getByLabel('Status').selectOption('fail');
  await page.emulateMedia({ media: 'print' });
  await page.evaluate("dispatchEvent(new Event('beforeprint'))");
  const text = await page.locator('body').innerText();
  expect(text).toMatch(
    /is filtered\. 20 of 60 repositories match: status “fail”.*Retired in spring.*\nRepositories\n/s,
  );
  expect((await page.locator('#waivers').innerText()).match(/acme\/r\d+|more/g)).toHaveLength(40);
  expect(await names()).toHaveLength(20);
  // Chromium leaves a button out of a heading that it repeats on later pages.
  expect(await page.locator('#heat-map > thead button:visible').count()).toBe(0);
  expect(await page.locator('#heat-map > thead').innerText()).toContain('Repository');
});

test.each([390, 800])('at %i px, nothing is wider than the screen', async (width) => {
  const old = await readReport('test/report/version-1.json');
  const withHooks = scan([...Object.entries(RESULTS), ['hooks', old.repositories[0]]]);
  const { page } = await open(withHooks, { viewport: { width, height: 800 } });
  await page.getByRole('button', { name: 'Open all' }).click();
  const edges = await page
    .locator('.finding, .finding pre')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
  expect(edges.length).toBeGreaterThan(10);
  expect(Math.max(...edges, await page.evaluate('document.documentElement.scrollWidth'))).toBeLessThanOrEqual(width);
});

test.each([[[]], [[['docs', unaudited('', 'not-applicable', 'It is empty.', 'default')]]]])(
  'a report that audited nothing is not headed "pass" (%#)',
  async (results) => {
    const { page, problems } = await open(scan(results));
    expect([await page.locator('.verdict .status').innerText(), problems]).toEqual(['nothing audited', []]);
    expect(await render(scan(results), 'markdown')).not.toMatch(/✅|is met/);
    expect(await render(scan(results), 'text')).not.toContain('PASS');
  },
);
