// The next move is always in view, on a small phone that stands or lies.

import assert from "node:assert/strict";
import { LOCK, TOY } from "./paths.js";
import { assertInView, click, moveIs, says, visit } from "./visit.js";

const SCREENS = { standing: { width: 360, height: 560 }, lying: { width: 640, height: 360 } };
const EIGHT_SLIDERS = "#lights?dials=0.1.2.4.5.6.0.1&states=1..7&goal=3&both-ways=1&ends=stop";
const button = (page, name) => page.getByRole("button", { name }).first();

for (const [screen, viewport] of Object.entries(SCREENS)) {
  const check = (name, hash, body) => visit(`${name}, on a phone that is ${screen}`, hash, body, { viewport });

  check("a move of eight sliders has its words, its arrow and its button", EIGHT_SLIDERS, async (page) => {
    await click(page, "Follow the moves");
    const parts = [".next-move", ".setters", ".touched .arrow"].map((part) => page.locator(part));
    await assertInView(page, ...parts, button(page, "Done, next"));
    const sliders = await page.locator(".setters").boundingBox();
    const buttons = await page.locator(".go").boundingBox();
    assert.ok(sliders.y + sliders.height <= buttons.y + 1 || sliders.x >= buttons.x + buttons.width);
  });

  check("the coach has its trial and both replies", "#lights?game=gothic-lock", async (page) => {
    await page.getByRole("slider").first().press("1");
    await click(page, "Find the links with me");
    const replies = ["It would not move", "That is what moved"].map((name) => button(page, name));
    await assertInView(page, page.locator(".next-move"), page.locator(".setters"), ...replies);
  });

  check("a move of the rings has its toy and its button", "#rings", async (page) => {
    await click(page, "Follow the moves");
    await assertInView(page, page.locator(".verdict"), page.locator(".toy"), button(page, "Done, next"));
  });

  check("a grid is whole, and Undo stays when the page is scrolled", TOY, async (page) => {
    await says(page, "presses to go");
    await assertInView(page, page.locator(".verdict"), page.locator(".board"));
    await page.locator("footer").scrollIntoViewIfNeeded();
    assert.ok((await button(page, "Undo").boundingBox()).y >= 0);
  });

  for (const hash of ["#nim?stones=100&strategy=1", "#nim?stones=20.12.7&bound=each"]) {
    check(`Nim has its stones, the reply and the takes, at ${hash}`, hash, async (page) => {
      await click(page, /^Take 3/);
      await says(page, "The computer took");
      await assertInView(page, ...[".verdict", ".shown", ".takes"].map((part) => page.locator(part)));
      await page.getByText(/^Choose one take/).waitFor();
    });
  }
}

visit("all the moves are listed, and left and right can be mirrored", `${LOCK}&move=1`, async (page) => {
  await page.getByText("All the moves").click();
  await page.locator(".all-moves").getByRole("button", { name: "Push slider 2 left" }).click();
  await moveIs(page, "Push slider 2 left");
  await page.getByRole("switch", { name: "Mirror left and right" }).check();
  await moveIs(page, "Push slider 2 right");
  assert.equal(await page.locator(".touched .arrow").textContent(), "→");
});
