// From the first screen to the next puzzle.

import assert from "node:assert/strict";
import { LOCK } from "./paths.js";
import { assertInView, click, followMarks, goHome, moveIs, play, says, visit } from "./visit.js";

const tiles = (page) => page.locator(".tile b").allTextContents();

visit("a first visit shows what the page can do, with pictures, and Back returns to it", "", async (page) => {
  await assertInView(page, page.getByRole("button", { name: /^A lock/ }).locator("svg"));
  await click(page, /^A lock/);
  await page.getByRole("slider").first().waitFor();
  await page.goBack();
  await page.getByRole("searchbox").waitFor();
});

visit("a game is found by its name, in either language", "", async (page) => {
  const search = page.getByRole("searchbox");
  await search.fill("rubiks CLOCK");
  assert.deepEqual(await tiles(page), ["Rubik's Clock"]);
  await search.fill("原神");
  assert.deepEqual(
    (await tiles(page)).map((title) => title.startsWith("Genshin")),
    [true, true],
  );
  await search.fill("skyrim");
  await page.getByText("Choose the kind that looks like yours").waitFor();
  assert.ok((await tiles(page)).includes("Statues or dials"));
});

visit("only the controls that a game needs are shown", "", async (page) => {
  await click(page, /Lights Out 2000/);
  await page.getByText("3 states").waitFor();
  assert.equal(await page.getByRole("textbox", { name: "Rows" }).count(), 0);
  await goHome(page);
  await click(page, /^Lights Out A grid/);
  await page.getByRole("textbox", { name: "Rows" }).waitFor();
});

visit("a board gets no verdict until it is copied, and then first what to check", "#lights", async (page) => {
  await click(page, /^Row 1, column 1/);
  await page.waitForURL(/board=1/);
  assert.equal(await page.locator(".verdict").count(), 0);
  await play(page);
  await says(page, /Impossible.*Check each cell/);
  const proof = page.getByText("even number");
  assert.deepEqual([await proof.isVisible(), await page.locator(".witness").count()], [false, 0]);
  await page.getByText("Why?").click();
  await proof.waitFor();
  await page.locator(".witness").first().waitFor();
});

visit(
  "dials get no verdict until they are copied",
  "#lights?dials=0.0&states=1..4&button=1:1.1&button=2:1.1",
  async (page) => {
    await page.getByRole("slider").first().press("2");
    await page.waitForURL(/dials=1.0/);
    assert.equal(await page.getByText("Impossible").count(), 0);
    await click(page, "Follow the moves");
    await says(page, /Impossible.*Check first/);
    await click(page, "Check what I copied");
    await page.getByRole("slider").first().waitFor();
  },
);

visit("a solved board is marked, and leads to the next", "#lights?board=010/110/011", async (page) => {
  await followMarks(page);
  await assertInView(page, page.locator(".verdict.won"), page.getByRole("button", { name: "New puzzle", exact: true }));
  await click(page, "Copy my next board");
  await page.getByRole("button", { name: "Show the presses" }).waitFor();
});

visit("an open lock leads to the next lock", `${LOCK}&move=4`, async (page) => {
  await click(page, "Done, next");
  await moveIs(page, "Solved!");
  await click(page, "Next puzzle");
  await page.getByRole("button", { name: "Find the links with me" }).waitFor();
  await goHome(page);
  await page.getByText("★ Solved").waitFor();
});

visit("rings that are off can be put on again", "#rings?state=01&mode=play", async (page) => {
  await click(page, "Done, next");
  await page.locator(".verdict.won").waitFor();
  await click(page, "Put them on");
  await says(page, /^2 moves.*put ring 1 on/);
});

visit(
  "a new puzzle, pasting and printing need no rules to be opened",
  "#lights?game=toy&board=11000/10000/00000/00000/00000",
  async (page) => {
    await assertInView(page, page.getByRole("button", { name: "New puzzle", exact: true }));
    for (const name of ["Paste a board", "Levels to print"])
      assert.ok((await page.getByText(name).boundingBox()).y < 1100);
  },
);
