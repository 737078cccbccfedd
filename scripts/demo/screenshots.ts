// Makes the pictures in docs/images from the demo.
import { join } from 'node:path';
import { chromium, expect as hastyExpect } from '@playwright/test';
import { findChromium } from '../../test/support/chromium.ts';
import { root } from '../commands.mjs';
import { fill } from './fill.ts';
import { startDemoServer } from './server.ts';

const expect = hastyExpect.configure({ timeout: 120_000 });
const server = await startDemoServer();
try {
  const { failed, skipping, partitioned, running } = await fill(server.client);
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage({ baseURL: server.url, viewport: { width: 1360, height: 850 } });
  await page.context().addCookies(server.cookies);

  const progress = async (): Promise<number> =>
    (await server.client.explorer.execution(running)).steps[0]?.progress ?? 0;
  await expect.poll(progress).toBeGreaterThan(0.15);

  for (const [name, address, colorScheme] of [
    ['overview', '/', 'light'],
    ['running', `/executions/${running}`, 'dark'],
    ['failure', `/executions/${failed}`, 'light'],
    ['partitions', `/executions/${partitioned}`, 'dark'],
    ['skipped', `/executions/${skipping}/skipped`, 'light'],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.goto(address);
    await expect(page.locator('h1')).toBeVisible();
    await expect(page.locator('[aria-busy]')).toHaveCount(0);
    // Charts draw once they know their size.
    await expect(page.locator('.recharts-wrapper:not(:has(svg))')).toHaveCount(0);
    await page.screenshot({ path: join(root, `docs/images/${name}.png`) });
    console.log(`Wrote docs/images/${name}.png`);
  }
  await browser.close();
} finally {
  await server.stop();
}
