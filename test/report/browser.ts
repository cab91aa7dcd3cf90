// Importing this gives a test file a real Chromium.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { render } from '../../src/report/formats/render.ts';
import { scratchFolder } from '../support/repository.ts';

let browser: Awaited<ReturnType<typeof chromium.launch>>;
beforeAll(async () => {
  const found = execFileSync('sh', [
    '-c',
    'command -v chromium || command -v chromium-browser || command -v google-chrome',
  ]);
  browser = await chromium.launch({ executablePath: found.toString().trim() });
});
afterAll(() => browser?.close());

export async function visit(address, options = {}) {
  const context = await browser.newContext({ offline: true, ...options });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  page.setDefaultTimeout(200_000);
  const problems = [];
  page.on('console', (message) => problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('request', (request) => request.url().includes('report.html') || problems.push(request.url()));
  await page.goto(address);
  const names = () => page.locator('#heat-map th[scope=row]').allTextContents();
  return { page, problems, names };
}

export async function open(report, options = {}) {
  const file = path.join(scratchFolder(), 'report.html');
  writeFileSync(file, await render(report, 'html'));
  return visit(pathToFileURL(file).href, options);
}
