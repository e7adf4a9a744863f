// Each puzzle is solved in a stock Firefox, which Playwright cannot drive.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { PAGE, SHOT, TOY, findBrowser } from "./paths.js";

test("each puzzle is solved in Firefox", async (t) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("FIREFOX", "firefox-esr", "firefox"),
  });
  t.after(() => browser.close());
  const games = [
    ["#rings?state=1111&mode=play", ".taps .next", "Solved!"],
    ["#lights?board=010/110/011", ".light:has(.press)", "Solved!"],
    ["#nim?stones=12&strategy=1", '.takes .primary[aria-disabled="false"]', "You win!"],
  ];
  for (const [hash, next, ending] of games) {
    const page = await browser.newPage();
    await page.goto(PAGE + hash);
    const headline = async () => (await page.waitForSelector(".headline")).evaluate((element) => element.textContent);
    for (let moves = 0; (await headline()) !== ending; moves++) {
      assert.ok(moves < 10, hash);
      const button = await page.waitForSelector(next);
      const before = await headline();
      await button.click();
      await page.waitForFunction((before) => document.querySelector(".headline").textContent !== before, {}, before);
    }
  }
  const page = await browser.newPage();
  await page.goto(`${PAGE}${TOY}`);
  await (await page.waitForSelector("input[type=file]")).uploadFile(SHOT);
  await page.waitForSelector(".photo .press");
  assert.equal((await page.$$(".photo .press")).length, 5);
});
