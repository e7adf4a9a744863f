// Nothing is lost: the places that the device keeps, and the move in a link.

import assert from "node:assert/strict";
import { LOCK, PAGE } from "./paths.js";
import { click, goHome, hashOf, moveIs, says, type, visit } from "./visit.js";

const isAtMove = (page, move) => page.getByText(`Move ${move} of 4`).waitFor();
const recents = (page) => page.locator(".recent .open");

async function otherTab(page, hash = "") {
  const other = await page.context().newPage();
  await other.goto(PAGE + hash);
  return other;
}

visit("two tabs that go their own ways from one puzzle keep both", "#rings?state=1111&mode=play", async (page) => {
  await says(page, /^10 moves/);
  const other = await otherTab(page);
  await type(other, "Jump to move", "7");
  await says(other, /^3 moves/);
  await click(page, "Done, next");
  await says(page, /^9 moves/);
  await other.reload();
  await says(other, /^3 moves/);
  await goHome(page);
  await recents(page).nth(1).waitFor();
  assert.deepEqual((await recents(page).allTextContents()).map((text) => /go: (\d+)/.exec(text)[1]).sort(), ["3", "9"]);
});

const BROKEN_STORES = {
  full: () => (Storage.prototype.setItem = () => assert.fail("QuotaExceededError")),
  refused: () => {
    for (const shelf of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, shelf, { get: () => assert.fail("SecurityError") });
  },
};

for (const [fault, breakIt] of Object.entries(BROKEN_STORES)) {
  visit(`storage that is ${fault} does not stop the page`, "#rings?mode=play", async (page) => {
    await page.addInitScript(`const assert = { fail(why) { throw new Error(why); } }; (${breakIt})();`);
    await page.reload();
    await click(page, "Done, next");
    await says(page, /^340 moves/);
    await page.reload();
    await says(page, /^340 moves/);
    await goHome(page);
    await page.getByText("your place is not kept").waitFor();
  });
}

visit("recent puzzles are named, found, opened, removed and brought back", `${LOCK}&move=3`, async (page) => {
  await isAtMove(page, 3);
  await goHome(page);
  await click(page, /^Rename/);
  await type(page, "Name", "<b>Old camp</b> chest");
  await click(page, /^Fibonacci Nim/);
  await click(page, "Take 1");
  await page.waitForURL(/takes=/);
  await goHome(page);
  await click(page, "Remove Fibonacci Nim");
  await click(page, "Bring it back");
  await click(page, "Remove Fibonacci Nim");
  await page.reload();
  await page.getByRole("searchbox").fill("camp");
  await click(page, /^<b>Old camp<\/b> chest.*Move 3/);
  await isAtMove(page, 3);
  await goHome(page);
  await recents(page).first().waitFor();
  assert.equal(await recents(page).count(), 1);
});

/** People's devices hold such places, so this one must go on opening as it does here. */
const PLACE_OF_VERSION_1 = `{"name":"Chest","time":1798761600000,"revision":"r","progress":{"spots":[
  {"link":"lights?dials=1.2&states=1..4&button=1%3A1.0&button=2%3A0.1","made":null,"move":null},
  {"link":"lights?dials=1.2&states=1..4&button=1%3A1.0&button=2%3A0.1","made":null,"move":1,"isFinished":false}],
  "settings":{"lights":"edit","hints":"all","hidesNewPuzzle":false,"isMirrored":false},
  "title":{"en":"Statues or dials","zh":"雕像或转盘"},"summary":{"en":"2 3 · Move 2","zh":"2 3 · 第 2 步"},"isWon":false}}`;

visit("a place of the first version opens, and damaged ones are passed over", "#home", async (page) => {
  await page.evaluate((place) => {
    localStorage.setItem("alloff.1.place.a", place);
    localStorage.setItem("alloff.1.place.b", "{");
    localStorage.setItem("alloff.1.place.c", '{"time":9e15,"name":"","progress":{"spots":[null]}}');
  }, PLACE_OF_VERSION_1);
  const other = await otherTab(page);
  await other.getByText("Move 2 of 2").waitFor();
  await click(other, "Undo");
  await other.getByRole("heading", { name: "Chest" }).waitFor();
});

visit("a link opens at the move that it was copied at, and never at the end", LOCK, async (page) => {
  await click(page, "Follow the moves");
  for (const move of [2, 3]) await click(page, "Done, next").then(() => isAtMove(page, move));
  const stranger = await page.context().browser().newPage({ locale: "en" });
  await stranger.goto(page.url());
  await isAtMove(stranger, 3);
  await stranger.close();

  for (const move of [3, 4]) await isAtMove(page, move).then(() => click(page, "Done, next"));
  await moveIs(page, "Solved!");
  assert.doesNotMatch(await hashOf(page), /move=/);
  await (await otherTab(page, LOCK)).getByRole("button", { name: "Follow the moves" }).waitFor();
  await goHome(page);
  await page.goto(PAGE + LOCK);
  await page.getByRole("button", { name: "Follow the moves" }).waitFor();
});

visit("Undo takes one move back, and Back leaves the moves with a way to go on", LOCK, async (page) => {
  await click(page, "Follow the moves");
  for (const move of [2, 3]) await click(page, "Done, next").then(() => isAtMove(page, move));
  await click(page, "Undo");
  await isAtMove(page, 2);
  await page.goBack();
  await page.getByRole("button", { name: "Go on from move 2" }).waitFor();
  await page.goForward();
  await isAtMove(page, 2);
});
