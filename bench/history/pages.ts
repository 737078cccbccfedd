import { chromium } from '@playwright/test';
import { findChromium } from '../../test/support/chromium.ts';
import type { TestServer } from '../../test/support/server.ts';
import { percentile } from './measure.ts';
import type { Shape } from './shape.ts';

const LOADS = 5;

/** Each page with text that shows only once its data is drawn. */
function pagesOf({ partitioned, skipping }: Shape): Record<string, [path: string, text: string]> {
  return {
    Overview: ['/', 'The price is not a number'],
    Jobs: ['/jobs', 'report-96'],
    'A job': ['/jobs/sync-orders', 'global'],
    Executions: ['/executions', 'sync-orders'],
    'Executions, filtered': ['/executions?job=import-sales&status=FAILED&parameter=region%3Deu', 'day-'],
    'The execution with the partitions': [`/executions/${partitioned.id}`, '5,000 partitions'],
    'Its log': [`/executions/${partitioned.id}?tab=logs`, 'Fetched page'],
    'The skipped records': [`/executions/${skipping.id}/skipped`, 'Ann Lee'],
  };
}

/** Median milliseconds from asking for a page until its data is drawn. Its scripts are cached after the first load. */
export async function timePages(server: TestServer, shape: Shape): Promise<Map<string, number>> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.context().addCookies(server.cookies);
    page.setDefaultTimeout(120_000);
    const medians = new Map<string, number>();
    for (const [name, [path, text]] of Object.entries(pagesOf(shape))) {
      console.error(`Loading ${path}…`);
      const times: number[] = [];
      while (times.length < LOADS) {
        await page.goto(server.url + path, { waitUntil: 'commit' });
        const drawnAt = await page.waitForFunction(
          (text) =>
            document.querySelector('main')?.textContent?.includes(text) &&
            !document.querySelector('[aria-busy=true]') &&
            performance.now(),
          text,
        );
        times.push(Number(await drawnAt.jsonValue()));
      }
      medians.set(name, percentile(times, 0.5));
    }
    return medians;
  } finally {
    await browser.close();
  }
}
