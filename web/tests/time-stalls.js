// For the benchmark: prints the longest time for which the page's main thread is busy at a stretch, while the largest
// board is opened, searched, pressed, scrolled, zoomed and edited on a desktop.

import { chromium } from "playwright-core";
import { CHROMIUM_OPTIONS, PAGE } from "./paths.js";

const SIDES = [79, 100];
const browser = await chromium.launch(CHROMIUM_OPTIONS);
let longest = 0;
for (const side of SIDES) {
  const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1920, height: 1080 } });
  await page.addInitScript(() => {
    window.stalls = [0];
    new PerformanceObserver((list) => window.stalls.push(...list.getEntries().map(({ duration }) => duration))).observe(
      { type: "longtask" },
    );
  });
  const click = async (name) => {
    await page.locator(`button[aria-label="${name}"]`).click();
    await page.waitForTimeout(500);
  };
  await page.goto(`${PAGE}#lights?board=${Array(side).fill("1".repeat(side)).join("/")}`);
  await page.locator(".mark.press").first().waitFor();
  await click("Zoom out");
  await page.locator(".light").nth(200).click();
  await page.locator(".board").evaluate((board) => board.scrollBy(800, 800));
  for (const name of ["Zoom out", "Zoom in", "States: one more", "Undo", "Zoom in", "Zoom in"]) await click(name);
  await page.locator('select[aria-label="Goal"]').selectOption("board");
  await page.waitForTimeout(1000);
  longest = Math.max(longest, ...(await page.evaluate(() => window.stalls)));
  await page.close();
}
await browser.close();
console.log(JSON.stringify({ seconds: longest / 1000 }));
