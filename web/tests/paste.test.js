// A pasted text is read by itself, wherever it is pasted, and is asked about if it has several readings.

import assert from "node:assert/strict";
import { TOY } from "./paths.js";
import { click, hashOf, says, type, visit } from "./visit.js";

const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);

visit("a pasted board starts from the usual rules", TOY, async (page) => {
  await click(page, "Wrapped 4 × 4");
  await page.waitForURL(/wrap=1/);
  await paste(page, "010/110/011");
  await says(page, /^4 presses/);
  assert.equal(await hashOf(page), "#lights?board=010/110/011");
});

visit("a text is pasted on any tab", "#nim", async (page) => {
  await says(page, "stones");
  await paste(page, "0\t1\t0\r\n1\t1\t0\r\n0\t1\t1\r\n");
  await says(page, /^4 presses/);
});

visit("a flat list is asked about, though it fits the board on screen", "#lights?board=100/000/000", async (page) => {
  await says(page, /^5 presses/);
  await paste(page, "010110011");
  await page.getByRole("button", { name: "one row of 9" }).waitFor();
  assert.equal(await hashOf(page), "#lights?board=100/000/000");
  await click(page, "A board of 3 x 3");
  await says(page, /^4 presses/);
});

visit("the answers to several questions add up", TOY, async (page) => {
  await says(page, "press");
  await paste(page, "OXOXXOOXX");
  await click(page, "X is on");
  await click(page, "A board of 3 x 3");
  await page.waitForURL(/board=010\/110\/011$/);
});

visit("a board that is pasted on a known game may be of that game", "#lights?game=flip", async (page) => {
  await page.locator(".board").waitFor();
  await paste(page, "010/110/011");
  await click(page, /Flip, with crosses$/);
  await page.waitForURL(/game=flip&board=010\/110\/011&goal=on/);
});

visit("a file of levels says which one is shown", TOY, async (page) => {
  await says(page, "press");
  await paste(page, '[{"grid":[[1,1],[1,0]]},{"grid":[[0,1,0],[1,1,0],[0,1,1]]}]');
  await page.getByText("holds 2 boards, and this is number 1").waitFor();
  await type(page, "Which board", "2");
  await page.getByText("holds 2 boards, and this is number 2").waitFor();
  await says(page, /^4 presses/);
});

visit("a question about typed links does not lead back to a pasted text", "#lights?game=gothic-lock", async (page) => {
  await click(page, "I know the links");
  await paste(page, "OXOXXOOXX");
  await page.locator(".ways button").first().waitFor();
  await type(page, "Or in words", "1: 2+90");
  await page.getByRole("alert").filter({ hasText: "90" }).waitFor();
  assert.equal(await page.locator(".ways button").count(), 0);
});
