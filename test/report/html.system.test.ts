import { expect, test } from 'vitest';
import { open } from './browser.ts';
import { hostileReport, TRICKS } from './hostile.ts';
import { comparedOrganisation } from './samples.ts';

test('search, filters and sorting work by keyboard, offline and within the content security policy', async () => {
  const { page, problems, names } = await open(comparedOrganisation());
  await page.keyboard.press('/');
  await page.keyboard.type('JQ guard.sh');
  expect(await names()).toEqual(['acme/billing', 'acme/search']);
  await page.getByLabel('Status').selectOption('pass');
  expect(await names()).toEqual(['acme/search']);

  await page.getByRole('button', { name: 'acme/search' }).press('Enter');
  expect(await page.locator('.open .finding').innerText()).toContain('jq: command not found');

  await page.getByRole('link', { name: '4 repositories' }).press('Enter');
  await page.getByRole('button', { name: 'Repository', exact: true }).press('Enter');
  await page.keyboard.press('Enter');
  expect(await names()).toEqual(['acme/infra', 'acme/checkout', 'acme/billing', 'acme/api']);

  await page.locator('#waivers').getByRole('link').press('Enter');
  expect(await page.locator('tbody.open:focus-within').innerText()).toContain('Retired in spring');
  expect(problems).toEqual([]);
});

test('it follows the theme, and prints in light', async () => {
  const { page } = await open(comparedOrganisation(), { colorScheme: 'dark' });
  const paper = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
  expect(await paper()).toBe('rgb(20, 23, 27)');
  await page.getByLabel('Theme').selectOption('light');
  expect(await paper()).toBe('rgb(251, 250, 248)');

  await page.getByLabel('Theme').selectOption('dark');
  await page.emulateMedia({ media: 'print' });
  await page.evaluate("dispatchEvent(new Event('beforeprint'))");
  expect(await paper()).toBe('rgb(255, 255, 255)');
});

test('it can be read without its script', async () => {
  const { page } = await open(comparedOrganisation(), { javaScriptEnabled: false });
  expect(await page.locator('.finding:visible').count()).toBe(11);
});

test("a repository's text stays text", async () => {
  const attack = TRICKS.join('');
  const { page, problems } = await open(hostileReport([`"></noscript><img src=x>${attack}`], true));
  await page.getByLabel('Group').selectOption('team');
  await page.getByRole('button', { name: 'Open all' }).click();
  expect(await page.locator('.finding').first().textContent()).toContain('"></noscript><img src=x>');
  expect(await page.locator('img, [onerror], a:not([href^="#"], [href^="https://github.com/acme/"])').count()).toBe(0);
  expect(await page.locator('script:not([type="application/json"])').count()).toBe(1);
  expect(problems).toEqual([]);
});

test('among a thousand repositories, only a page is in the document and any can be found', async () => {
  const { page, names } = await open(comparedOrganisation(1000));
  expect(await page.locator('*').count()).toBeLessThan(4000);
  await page.getByRole('button', { name: 'Show more' }).click();
  expect(await names()).toHaveLength(100);
  await page.reload();
  expect(await names()).toHaveLength(100);
  await page.getByLabel('Search').fill('-991');
  expect(await names()).toEqual(['acme/archive-991']);
});
