import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Fails on a serious fault in light or dark, or if the page is wider than a phone. */
export async function expectAccessible(page: Page) {
  await expect(page.locator('h1')).toBeAttached();
  await expect(page.locator('[aria-busy]')).toHaveCount(0);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    // Only colours differ between the themes.
    const { violations } = await (colorScheme === 'dark' ? axe.withRules('color-contrast') : axe).analyze();
    const faults = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
    expect.soft(faults, `${page.url()}, ${colorScheme}`).toEqual([]);
  }
  const desk = page.viewportSize();
  await page.setViewportSize({ width: 375, height: 800 });
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth), `${page.url()}, on a phone`)
    .toBe(375);
  await page.setViewportSize(desk);
}
