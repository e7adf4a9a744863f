// "Show me how", followed as a learner would.

import assert from "node:assert/strict";
import { choose, click, hashOf, says, visit } from "./visit.js";

const tells = (page, text) => page.locator(".told").filter({ hasText: text }).waitFor();
const shows = (page, text) => page.getByText(text).first().waitFor();
const PHONE = { viewport: { width: 360, height: 640 } };
const LINE_HEIGHT = 24;

/** Taps the marks of each step, and otherwise turns on, up to the step that tells `text`. */
async function followUntil(page, text) {
  const mark = page.locator(".board .light:has(.press)");
  while (!(await page.locator(".told").textContent()).includes(text)) {
    if (await mark.count()) await mark.first().click();
    else await click(page, "The step after");
  }
}

visit(
  "the board follows a chase, and its marks put the lights out",
  "#lights?board=10110/01001/10100/01110/00100",
  async (page) => {
    const before = await hashOf(page);
    await click(page, "Show me how");
    await tells(page, "Chase the lights down");
    assert.equal(await page.locator(".board .press").count(), 0);
    await shows(page, "Press this.");
    await click(page, "The step after");
    await tells(page, "press columns 1, 3 and 4 in row 2");
    const marked = await page
      .locator(".board [data-cell]:has(.press)")
      .evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.cell)));
    assert.deepEqual(marked, [5, 7, 8]);
    await page.locator('.board [data-cell="5"] button').click();
    await page.locator('.board [data-cell="0"] .off').waitFor();
    await followUntil(page, "Take a dark board");
    assert.equal(await page.locator(".board .on").count(), 0);
    await click(page, "Close the lesson");
    assert.equal(await hashOf(page), before);
  },
);

visit(
  "a wide board is turned to try its first rows, and the try that is kept solves it",
  "#lights?board=1011/0110",
  async (page) => {
    await click(page, "Show me how");
    await choose(page, "First row");
    await tells(page, "so turn it");
    await page.locator('.board [aria-rowcount="4"][aria-colcount="2"]').waitFor();
    await followUntil(page, "<- works");
    await followUntil(page, "Turn its presses back");
    const mark = page.locator(".board .light:has(.press)");
    assert.ok(await mark.count());
    while (await mark.count()) await mark.first().click();
    assert.equal(await page.locator(".board .on").count(), 0);
  },
);

for (const hash of [
  "#lights?board=10000/00000/00000/00000/00000",
  "#rings?state=10110",
  "#nim",
  "#lights?game=star-rail-compass",
]) {
  visit(
    `a lesson opens in sight on a phone, at ${hash}`,
    hash,
    async (page) => {
      await page
        .getByRole("button", { name: "Show me how" })
        .evaluate((button) => button.scrollIntoView({ block: "end" }));
      await click(page, "Show me how");
      const { y } = await page.locator(".told p").boundingBox();
      assert.ok(y > 0 && y + LINE_HEIGHT < PHONE.viewport.height, `${y}`);
    },
    PHONE,
  );
}

visit("a lesson closes when the puzzle changes", "#lights?board=10000/00000/00000/00000/00000", async (page) => {
  await click(page, "Show me how");
  await followUntil(page, "no presses put these lights out");
  await page.getByRole("combobox", { name: "Goal" }).selectOption("on");
  await page.locator(".told p").waitFor({ state: "detached" });
  await shows(page, "Show me how");
});

visit(
  "each puzzle has its own steps, in either language, which stay while they are played",
  "#rings?state=10110",
  async (page) => {
    await click(page, "Show me how");
    await click(page, "The step after");
    await tells(page, "To take ring 5 off, first get ring 4 on and rings 1 to 3 off");
    await click(page, "Next move");
    await shows(page, "before your moves");
    await click(page, "Explain the position as it is now");
    await tells(page, "Number the rings");
    await page.getByRole("link", { name: "Fibonacci Nim" }).click();
    await says(page, "20 stones");
    assert.equal(await page.locator(".told p").count(), 0);
    await click(page, "Show me how");
    await tells(page, "1, 2, 3, 5, 8, 13");
    await click(page, "中文");
    await tells(page, "斐波那契数");
    await click(page, "关闭讲解");
    await page.locator(".told p").waitFor({ state: "detached" });
  },
);
