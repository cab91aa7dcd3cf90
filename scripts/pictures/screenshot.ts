import { chromium, type Page } from 'playwright-core';

/** Shows the HTML in Chromium for as long as `shoot` takes. */
export async function withPage(html: string, width: number, shoot: (page: Page) => Promise<unknown>): Promise<void> {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
  try {
    const page = await browser.newPage({ viewport: { width, height: 800 } });
    await page.setContent(html);
    await shoot(page);
  } finally {
    await browser.close();
  }
}
