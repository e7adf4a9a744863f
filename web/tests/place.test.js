// The page keeps a person's place: in a puzzle, and on a phone's screen.

import assert from "node:assert/strict";
import { TOY } from "./paths.js";
import { click, says, settled, type, visit } from "./visit.js";

const open = (page, name) => page.getByRole("link", { name }).click();
const lit = (side) => `#lights?board=${Array(side).fill("1".repeat(side)).join("/")}`;
const figure = async (page) => Number((await page.locator(".headline b").textContent()).replace(/\D/g, ""));
const top = async (locator) => Math.round((await locator.boundingBox()).y);

async function isOnScreen(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const screen = page.viewportSize();
  return x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height;
}

visit(
  "Undo ends a playback at the matched state, and so does leaving the tab",
  "#rings?state=101101&mode=play",
  async (page) => {
    const paused = page.getByRole("button", { name: "Play the solution" });
    await paused.click();
    await says(page, /^5[01] moves/);
    await click(page, "Undo");
    await page.waitForURL(/state=101101&mode=play$/);
    await paused.click();
    await open(page, "Fibonacci Nim");
    await says(page, "stones");
    await open(page, "Chinese rings");
    await paused.waitFor();
    assert.equal(await page.getByRole("alert").count(), 0);
  },
);

visit("the mode, the strategy and the language outlast a reload, Back and a change of tab", "#rings", async (page) => {
  await click(page, "Follow the moves");
  await open(page, "Fibonacci Nim");
  await page.getByRole("switch", { name: "Show the strategy" }).check();
  await page.waitForURL(/strategy=1$/);
  await click(page, "中文");
  await page.reload();
  await page.getByText("20 = 13 + 5 + 2").waitFor();
  await click(page, "English");
  await page.goBack();
  await click(page, /^Ring 5/);
  await page.getByText("cannot move").waitFor();
});

visit("each puzzle stays where it was left, over a reload and Back", "#rings?mode=play", async (page) => {
  await click(page, "Done, next");
  await says(page, /^340/);
  await open(page, "Fibonacci Nim");
  await says(page, /^20 stones/);
  await page.reload();
  await open(page, "Chinese rings");
  await click(page, "Done, next");
  await says(page, /^339/);
  await page.goBack();
  await says(page, /^20 stones/);
  await page.goBack();
  await says(page, /^339/);
  await click(page, "Undo");
  await says(page, /^340/);
});

visit("a link opened over another is loaded, and Back returns from it", "#rings?state=101", async (page) => {
  await says(page, /^6 moves/);
  await page.evaluate(() => (location.hash = "#rings?state=100"));
  await says(page, /^7 moves/);
  await page.goBack();
  await says(page, /^6 moves/);
});

visit("a ring more and a ring less leave a matched state", "#rings?state=10110", async (page) => {
  await click(page, "Rings: one more");
  await page.waitForURL(/state=110110$/);
  await click(page, "Rings: one less");
  await page.waitForURL(/state=10110$/);
});

visit("Stop keeps the best answer, and a marked press takes one off it", lit(79), async (page) => {
  await says(page, "not proven");
  const shown = await figure(page);
  await page.locator(".searching").click();
  await page.getByText("Go on searching").waitFor();
  const marks = () =>
    page
      .locator(".light")
      .evaluateAll((lights) => lights.flatMap((light, i) => (light.querySelector(".press") ? [i] : [])));
  const total = await figure(page);
  const before = await marks();
  assert.ok(total <= shown && before.length > 0);
  // The first mark may be out of sight. A click would scroll to it, and other cells would then be drawn.
  await page.locator(".light").nth(before[0]).dispatchEvent("click");
  await says(page, new RegExp(`^${(total - 1).toLocaleString("en")} presses`));
  await page.getByText("Go on searching").waitFor();
  assert.deepEqual(await marks(), before.slice(1));
});

visit("a typed size is kept when the next is tapped, and the button stays under the finger", TOY, async (page) => {
  await page.getByRole("textbox", { name: "Rows" }).fill("10");
  const more = (name) => page.getByRole("button", { name: `${name}: one more` });
  await more("Columns").click();
  await page.locator(".light").nth(59).waitFor();
  assert.equal(await page.locator(".light").count(), 60);
  const before = await top(more("Rows"));
  for (const cells of [66, 72, 78]) {
    await more("Rows").click();
    await page
      .locator(".light")
      .nth(cells - 1)
      .waitFor();
    const shift = (await top(more("Rows"))) - before;
    assert.ok(Math.abs(shift) <= 2, `it moved by ${shift}`);
  }
});

visit("a scroll is not undone by a change that comes in the same frame", TOY, async (page) => {
  await page.locator(".light").first().click();
  const scrolled = await page.evaluate(async () => {
    scrollTo(0, 40);
    document.querySelector("main").toggleAttribute("data-changed");
    await new Promise(requestAnimationFrame);
    return scrollY;
  });
  assert.equal(scrolled, 40);
});

visit("a warning moves nothing below it", "#rings?mode=play", async (page) => {
  const next = page.getByRole("button", { name: "Done, next" });
  const before = await top(next);
  await click(page, /^Ring 9/);
  await page.getByText("cannot move").waitFor();
  assert.equal(await top(next), before);
});

visit(
  "a large board has cells to tap, numbers, a zoom and a written hint, and is shown once loaded",
  "#lights?show=one",
  async (page) => {
    await page.getByText("Paste a board").click();
    const rows = Array.from(
      { length: 30 },
      (_, row) => ({ 26: "010", 27: "111", 28: "010" })[row]?.padStart(30, "0") ?? "0".repeat(30),
    );
    await page.locator("textarea").fill(rows.join("\n"));
    await click(page, "Load");
    await page.getByText("Next: press row 28, column 29.").waitFor();
    const width = async () => (await page.locator(".light").first().boundingBox()).width;
    await settled(page);
    assert.ok((await width()) >= 24 && (await isOnScreen(page, page.locator(".mark.press"))));
    assert.ok(await isOnScreen(page, page.locator(".rulers .ruler").nth(28)));
    await click(page, "Zoom out");
    await click(page, "Zoom out");
    await page.locator(".board.whole").waitFor();
    assert.ok((await width()) < 12);
  },
);

visit(
  "a long toy starts at ring 1, and an alert leaves the tabs clear",
  `#rings?state=${"1".repeat(24)}&mode=play`,
  async (page) => {
    assert.ok(await isOnScreen(page, page.getByRole("button", { name: /^Ring 1,/ }).locator(".number")));
    await type(page, "Jump to move", "x");
    await page.evaluate(() => scrollTo(0, 0));
    const tabs = await page.locator("nav").boundingBox();
    assert.ok((await top(page.getByRole("alert"))) > tabs.y + tabs.height);
  },
);
