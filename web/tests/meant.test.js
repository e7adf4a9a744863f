// The page answers only for the puzzle that was meant, and does not mislead.

import assert from "node:assert/strict";
import { TOY } from "./paths.js";
import { choose, click, edit, followMarks, hashOf, play, says, type, visit } from "./visit.js";

const levers = (page) => page.locator(".levers button");
const alerts = (page, text) => page.getByRole("alert").filter({ hasText: text }).waitFor();

visit(
  "a wiring cut to one row has a lever for each lamp, in play too",
  "#lights?board=10000/00000/00000/00000/00000",
  async (page) => {
    await page.getByRole("combobox", { name: "Rule" }).selectOption("wired");
    await type(page, "Rows", "1");
    await page.waitForURL(/board=10000&/);
    assert.deepEqual(await levers(page).allTextContents(), ["1", "2", "3", "4", "5"]);
    assert.equal(await page.locator(".mark.wire").count(), 2);
    await play(page);
    await says(page, "Impossible");
    assert.equal(await levers(page).count(), 5);
  },
);

visit("Merlin's buttons stay on their cells when it is widened", TOY, async (page) => {
  await click(page, "Merlin");
  await page.getByRole("combobox", { name: "Goal" }).selectOption("off");
  await type(page, "Columns", "4");
  await page.waitForURL(/board=1000/);
  await click(page, /^Row 2, column 1/);
  await page.waitForURL(/board=0000\/1100\/1100/);
});

visit(
  "no verdict is shown for the position before",
  `#lights?board=1${"0".repeat(39)}/${Array(39).fill("0".repeat(40)).join("/")}&rule=row-column`,
  async (page) => {
    await says(page, /^79 presses/);
    await edit(page);
    await page.evaluate(() => {
      window.stale = [];
      const look = () =>
        document.querySelectorAll(".light.on").length > 1 &&
        window.stale.push(document.querySelector(".headline")?.textContent);
      new MutationObserver(look).observe(document.body, {
        subtree: true,
        attributes: true,
        childList: true,
        characterData: true,
      });
    });
    await click(page, "All on");
    await play(page);
    await says(page, /^1,600 presses/);
    assert.ok(!(await page.evaluate(() => window.stale)).includes("79 presses to go"));
  },
);

visit("a take outside the range is refused, and Enter takes", "#nim?stones=100", async (page) => {
  for (const text of ["500", "abc"]) {
    await type(page, "Stones to take", text);
    await alerts(page, "from 1 to 99");
    await click(page, "Dismiss");
  }
  assert.equal(await hashOf(page), "#nim?stones=100");
  await type(page, "Stones to take", "30");
  await page.waitForURL(/takes=30\.\d+$/);
});

visit("a double tap is one turn, the focus stays, and a new game is at hand", "#nim?stones=100", async (page) => {
  await page.getByRole("button", { name: "Take 1", exact: true }).dblclick({ delay: 60 });
  await page.locator('.takes [aria-disabled="false"]').first().waitFor();
  assert.equal(await page.locator(".turns li").count(), 2);
  await click(page, "New game");
  await page.waitForURL(/stones=100$/);
  await type(page, "Stones", "89");
  await page.waitForURL(/stones=89/);
  await page.getByRole("button", { name: "Take 12", exact: true }).press("Enter");
  await page.locator(".turns li").nth(1).waitFor();
  assert.ok(await page.evaluate(() => document.activeElement.matches(".takes *")));
});

visit("a new puzzle is played with its answer hidden, and so is its link", TOY, async (page) => {
  await click(page, "New puzzle");
  await says(page, /^6 presses/);
  await page.waitForURL(/show=none$/);
  const other = await page.context().browser().newPage({ locale: "en" });
  await other.goto(page.url());
  await says(other, /^6 presses/);
  assert.deepEqual(
    [
      await page.locator(".mark").count(),
      await other.locator(".mark").count(),
      await other.getByText("Next: press").count(),
    ],
    [0, 0, 0],
  );
  await other.close();
  await choose(page, "One hint");
  await followMarks(page);
});

visit("a tap on either ring of a hinted pair moves both", "#rings?state=0011&paired=1&mode=play", async (page) => {
  for (const ring of [1, 2]) {
    await click(page, new RegExp(`^Ring ${ring}`));
    await says(page, "Solved!");
    await click(page, "Undo");
    await says(page, /^1 move/);
  }
});

visit("Previous move retraces wrong moves from the start", "#rings?state=1111&mode=play", async (page) => {
  for (const ring of [1, 3]) await click(page, new RegExp(`^Ring ${ring}`));
  await says(page, /^12 moves/);
  for (const left of [11, 10]) {
    await click(page, "Previous move");
    await says(page, new RegExp(`^${left} moves`));
  }
});

visit("an error names only what the page has", "#nim?strategy=1", async (page) => {
  await page.getByText("The groups are Fibonacci numbers").waitFor();
  await type(page, "Factor", "x");
  await alerts(page, /^x is not a factor/);
  await click(page, "中文");
  await alerts(page, "不是倍数");
});
