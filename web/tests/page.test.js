// The page's main jobs.

import assert from "node:assert/strict";
import { TOY } from "./paths.js";
import { browser, choose, click, edit, followMarks, goHome, hashOf, play, says, type, visit } from "./visit.js";

visit("the rings open on 341 moves, and step, jump and play", "#rings", async (page) => {
  await click(page, "Follow the moves");
  await says(page, /^341 moves to go.*take ring 1 off/);
  await click(page, "Done, next");
  await says(page, /^340 .*take ring 3 off/);
  await type(page, "Jump to move", "42");
  await says(page, /^299 moves/);
  await click(page, "Play the solution");
  await says(page, /^2(9[0-7]|[0-8]\d) moves/);
  await click(page, "Pause");
  await page.getByRole("button", { name: "Play the solution" }).waitFor();
  await type(page, "Jump to move", "339");
  await says(page, /^2 moves/);
  await click(page, "Play the solution");
  await says(page, "Solved!");
  await click(page, "Back to the start");
  await page.getByRole("switch").check();
  await says(page, /^256 moves/);
});

visit("rings are matched, explained and solved by tapping", "#rings?state=0000", async (page) => {
  for (const ring of [4, 3, 2, 1]) await click(page, `Ring ${ring}, off`);
  await says(page, /^10 moves/);
  await click(page, "Follow the moves");
  await says(page, "Next:");
  assert.equal(await page.getByRole("button", { name: /can move/ }).count(), 2);
  await click(page, /^Ring 4/);
  await page.getByText(/Ring 4 cannot move.*ring 1 is on/).waitFor();
  await click(page, /^Ring 1/);
  await says(page, /^11 /);
  await page.getByText("wrong way").waitFor();
  for (const ring of [1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1]) await click(page, new RegExp(`^Ring ${ring}`));
  await says(page, "Solved!");
});

visit("every preset is solved by clicking its marks", TOY, async (page) => {
  for (const preset of ["5 × 5 toy", "5 × 6 contest", "Three colours", "Wrapped 4 × 4", "Merlin", "Hexagon", "Cube"]) {
    await click(page, preset);
    await followMarks(page);
  }
});

visit("hints follow a slip, and undo and redo retrace it", "#lights?board=010/110/011", async (page) => {
  await says(page, /^4 presses.*Proven/);
  await choose(page, "One hint");
  assert.equal(await page.locator(".mark").count(), 1);
  await click(page, /^Row 2, column 2/);
  await says(page, /^5 presses/);
  await click(page, "Undo");
  await says(page, /^4 presses/);
  await page.keyboard.press("Control+Shift+Z");
  await says(page, /^5 presses/);
  await followMarks(page);
});

visit("a board is edited by keyboard, and shows its witness", "#lights?board=000/000", async (page) => {
  await edit(page);
  await page.getByRole("button", { name: /^Row 1, column 1/ }).focus();
  for (const key of ["Space", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("button", { name: /^Row 2, column 1, on/ }).waitFor();
  await play(page);
  await says(page, "Impossible");
  await page.getByText("Why?").click();
  await page.getByText(/even number/).waitFor();
  await page.locator(".mark.witness").nth(1).waitFor();
  await edit(page);
  await choose(page, "Holes");
  await click(page, /^Row 1, column 3/);
  await page.getByRole("button", { name: /hole/ }).waitFor();
  assert.equal(await hashOf(page), "#lights?board=10_/100");
});

visit("a wiring is drawn by tapping", "#lights?board=100", async (page) => {
  await page.getByRole("combobox", { name: "Rule" }).selectOption("wired");
  await click(page, "Add a button");
  await page.getByRole("button", { name: "4", pressed: true }).waitFor();
  await click(page, /^Row 1, column 1/);
  await type(page, "Button name", "lever");
  await page.getByRole("button", { name: "lever" }).waitFor();
  await play(page);
  await says(page, /^1 press /);
  await followMarks(page);
});

visit("a pasted board is read, or its fault is placed", TOY, async (page) => {
  await page.getByText("Paste a board").click();
  await page.locator("textarea").fill(".#.\n##\n.##");
  await click(page, "Load");
  await page.getByRole("alert").filter({ hasText: "Line 2" }).waitFor();
  await page.locator("textarea").fill("OXO\nXXO\nOXX");
  await click(page, "Load");
  await click(page, "X is on");
  await says(page, /^4 presses/);
});

visit("a new puzzle needs the presses asked for", TOY, async (page) => {
  await type(page, "Presses in a new puzzle", "3");
  await click(page, "New puzzle");
  await says(page, /^3 presses.*Proven/);
  await type(page, "Presses in a new puzzle", "16");
  await click(page, "New puzzle");
  await page.getByRole("alert").filter({ hasText: "more than 15" }).waitFor();
});

visit(
  "a long search is cancelled, and the page goes on",
  `#lights?board=${Array(95).fill("1".repeat(95)).join("/")}`,
  async (page) => {
    await says(page, "not proven");
    await click(page, "Stop");
    await page.locator(".searching").waitFor({ state: "detached" });
    await says(page, "not proven");
    await click(page, "Merlin");
    await says(page, "Proven to be");
    await followMarks(page);
  },
);

visit("Nim is won by taking what the strategy marks", "#nim?stones=48", async (page) => {
  await page.getByRole("switch", { name: "Show the strategy" }).check();
  await page.getByText("48 = 34 + 13 + 1").waitFor();
  for (
    let turns = 0;
    !(await page.getByText("You win!").isVisible());
    turns = await page.locator(".turns li").count()
  ) {
    await click(page, /wins$/);
    await page.locator(".turns li").nth(turns).waitFor();
  }
  await says(page, "no mistake");
});

visit("Nim is won on three piles, under either bound", "#nim?stones=4&strategy=1", async (page) => {
  await type(page, "Piles", "3");
  for (const [bound, name] of [
    ["each", "Each pile's own"],
    ["shared", "Shared"],
  ]) {
    await choose(page, name);
    await page.waitForURL((url) => url.hash === `#nim?stones=4.12.7&bound=${bound}&strategy=1`);
    await says(page, "23 stones");
    const take = page.locator('.takes .primary[aria-disabled="false"]').last();
    const again = page.getByRole("button", { name: "Play again" });
    for (let turns = 2; !(await again.count()); turns += 2) {
      await page.locator(".piles button").filter({ hasText: "★" }).last().click();
      await take.click();
      await page
        .locator(".turns li")
        .nth(turns - 1)
        .or(again)
        .first()
        .waitFor();
    }
    await says(page, "You made no mistake");
  }
});

visit("Nim shows where a game was lost, and takes either side", "#nim?stones=4", async (page) => {
  await click(page, "Take 2");
  await says(page, /lost at move 1: you took 2 of 4, where taking 1 wins/);
  await choose(page, "Second");
  await says(page, /^3 stones left.*computer took 1/);
  await type(page, "Factor", "1");
  await page.getByRole("switch", { name: "The last stone loses" }).check();
  await page.waitForURL(/factor=1&misere=1&second=1&takes=3$/);
});

visit("the address shares a position with another browser", "#rings", async (page) => {
  await goHome(page);
  await click(page, "Lights Out 2000");
  await page.waitForURL(/states=3/);
  await play(page);
  await click(page, /^Row 5, column 1/);
  await page.waitForURL(/start=/);
  const other = await browser.newPage({ locale: "en" });
  await other.goto(page.url());
  const labels = async (from) => {
    await from.locator(".mark").first().waitFor();
    return from.locator(".light").evaluateAll((lights) => lights.map((light) => light.ariaLabel));
  };
  assert.deepEqual(await labels(other), await labels(page));
  await other.close();
});

visit("a damaged link gets a message and a working page", "#lights?board=010/1", async (page) => {
  await page.getByRole("alert").filter({ hasText: "link is damaged" }).waitFor();
  await page.getByRole("button", { name: "Show the presses" }).waitFor();
});

const NAME = '<img src=x onerror="console.error(1)">';
visit(
  "names from a link stay text",
  `#lights?board=1&button=${encodeURIComponent(NAME)}:1&light=%3Cb%3E`,
  async (page) => {
    await page.getByText(NAME).waitFor();
    await page.getByText("<b>").waitFor();
    assert.equal(await page.locator("img").count(), 0);
    await followMarks(page);
  },
);

visit(
  "the page follows a Chinese browser",
  "#rings?mode=play",
  async (page) => {
    await says(page, /^341 步.*下第 1 环/);
    await page.locator("html[lang=zh-Hans]").waitFor();
    await click(page, "English");
    await says(page, /^341 moves/);
  },
  { locale: "zh-CN", colorScheme: "dark", viewport: { width: 1280, height: 800 } },
);

visit("lit-only play is won by following the numbers", TOY, async (page) => {
  await click(page, "6 × 6, lit only");
  await page.getByText("Buttons work: Only when lit").waitFor();
  await says(page, "Proven");
  for (let left = Number(await page.locator(".headline b").textContent()); left > 0; left--) {
    await says(page, new RegExp(`^${left} press`));
    await page.locator("button:has(.mark.next)").click();
  }
  await says(page, "Solved!");
});

visit(
  "triangles take a dead button and a free light, and a tap lands on its own tile",
  "#lights?board=111/111&rule=triangle&goal=000/000",
  async (page) => {
    await edit(page);
    await choose(page, "Broken");
    await click(page, /^Row 1, column 2/);
    await choose(page, "Any state");
    await click(page, /^Row 2, column 3/);
    await page.getByRole("button", { name: /^Row 2, column 3.*any state/ }).waitFor();
    assert.equal(await hashOf(page), "#lights?board=111/111&rule=triangle&buttons=101/111&goal=000/00%3F");
    await play(page);
    await followMarks(page);
  },
);

visit("a sheet of levels is saved for the puzzle on the page", TOY, async (page) => {
  for (const [preset, tile] of [
    ["Hexagon", "<polygon"],
    ["Merlin", "<rect"],
  ]) {
    await click(page, preset);
    await page.getByText("Levels to print").evaluate((summary) => (summary.parentElement.open = true));
    const [saved] = await Promise.all([page.waitForEvent("download"), click(page, "Save the sheet")]);
    const html = (await (await saved.createReadStream()).toArray()).join("");
    assert.deepEqual([html.split("<figcaption>Level").length - 1, html.includes(tile)], [24, true]);
  }
});
