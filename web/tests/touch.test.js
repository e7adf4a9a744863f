// No touch changes the puzzle by accident.

import assert from "node:assert/strict";
import { LOCK, TOY } from "./paths.js";
import { click, edit, hashOf, says, visit } from "./visit.js";

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 560 } };

async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const KNOBS = {
  dial: ["#lights?dials=0.0.0&states=1..4", ".dial"],
  slider: [LOCK, ".slider"],
  scrubber: ["#rings?mode=play", "input[type=range]"],
};

for (const [name, [hash, selector]] of Object.entries(KNOBS)) {
  visit(
    `a scroll that starts on a ${name} only scrolls`,
    hash,
    async (page) => {
      const knob = page.locator(selector).first();
      const { x, y } = await middleOf(knob);
      const address = await hashOf(page);
      const top = await page.evaluate(() => scrollY);
      const session = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", { x: x + 25, y });
      for (let step = 1; step <= 6; step++) await touch("touchMove", { x: x + 25 + step, y: y - 15 * step });
      await touch("touchEnd");
      await page.waitForFunction((top) => scrollY > top, top);
      // Whatever the touch began has been answered once this has.
      await page.getByRole("button", { name: "Show me how" }).press("Enter");
      await page.locator(".told p").waitFor();
      assert.equal(await hashOf(page), address);
    },
    PHONE,
  );
}

visit(
  "a double tap on the way into the moves, or on the next move, is one tap",
  LOCK,
  async (page) => {
    for (const [name, move] of [
      ["Follow the moves", 1],
      ["Done, next", 2],
    ]) {
      const { x, y } = await middleOf(page.getByRole("button", { name }));
      await page.mouse.dblclick(x, y, { delay: 40 });
      await page.locator("#app:not(.settling)").waitFor();
      await page.getByText(`Move ${move} of 4`).waitFor();
    }
    await click(page, "Previous");
    await page.getByText("Move 1 of 4").waitFor();
  },
  PHONE,
);

visit(
  "no ring is marked while a tap matches it, and once the moves are followed a tap is a move",
  "#rings",
  async (page) => {
    await says(page, /^341/);
    assert.equal(await page.locator(".taps .next").count(), 0);
    await click(page, "Follow the moves");
    await click(page, "Done, next");
    await says(page, /^340/);
    await page.locator(".taps .next").click();
    await says(page, /^339/);
    assert.equal(await page.getByRole("textbox", { name: "Jump to move" }).inputValue(), "2");
    await click(page, /^Ring 7/);
    await page.getByText("Ring 7 cannot move").waitFor();
    await says(page, /^339/);
  },
);

visit("a link to a toy on its way opens to be played", "#rings?state=1101&start=1111", async (page) => {
  await page.locator(".taps .next").waitFor();
});

visit("no cell is marked while a tap edits it", TOY, async (page) => {
  await page.locator(".mark.press").first().waitFor();
  await edit(page);
  await page.locator(".mark.press").first().waitFor({ state: "detached" });
});

visit(
  "a tap on the scrubber goes to that move",
  "#rings?mode=play",
  async (page) => {
    await page.locator("input[type=range]").tap();
    await says(page, /^1[67]\d moves/);
  },
  PHONE,
);
