// "Show me how", followed as a learner would.

import assert from "node:assert/strict";
import { TOY } from "./paths.js";
import { assertInView, choose, click, hashOf, says, visit } from "./visit.js";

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
  "#lights?dials=1.2.0&states=1..4",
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
    await page.getByRole("button", { name: "Ring 4, on" }).waitFor();
    await click(page, "The step before");
    await click(page, /^Ring 1/);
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

visit("Undo and a reload leave a lesson open, at its step", "#rings?state=10110&mode=play", async (page) => {
  await click(page, "Done, next");
  await click(page, "Show me how");
  await click(page, "The step after");
  await tells(page, "To take ring 5 off");
  const taught = await hashOf(page);
  await click(page, "Undo");
  await page.waitForURL((url) => url.hash !== taught);
  await page.reload();
  await tells(page, "To take ring 5 off");
});

for (const method of ["Chase", "First row"]) {
  visit(`every light is out when the lesson "${method}" says so`, "#lights?board=1011/0110/0001/1000", async (page) => {
    await click(page, "Show me how");
    await choose(page, method);
    await followUntil(page, "Every light is out");
    assert.equal(await page.locator(".board .on").count(), 0);
  });
}

visit("a lesson ends with a puzzle to try, and its table stays at hand", TOY, async (page) => {
  await click(page, "Show me how");
  const practise = page.getByRole("button", { name: "Try one yourself" });
  await page.locator(".told p").waitFor();
  while (!(await practise.count())) await click(page, "The step after");
  await practise.click();
  await page.waitForURL(/show=none$/);
  await page.locator(".board .light").first().click();
  await page.waitForURL(/start=/);
  assert.match(await page.locator(".aid pre").textContent(), /bottom +top\n[01]{5} +[01]{5}/);
});

visit(
  "a lesson on dials ends with the same links in a new position",
  "#lights?dials=1.2.0.3.1&states=1..9",
  async (page) => {
    await click(page, "Show me how");
    const practise = page.getByRole("button", { name: "Try one yourself" });
    await page.locator(".told p").waitFor();
    while (!(await practise.count())) await click(page, "The step after");
    await practise.click();
    await page.waitForURL(/dials=(?!1\.2\.0\.3\.1|0\.0\.0\.0\.0)\d(\.\d){4}&states=1\.\.9/);
  },
);

visit("the rings' lesson explains its digits, and has them on the toy", "#rings?state=10110", async (page) => {
  await click(page, "Show me how");
  await followUntil(page, "1 is a ring on the bar, and ring 1 is at the right");
  assert.equal(
    await page.locator(".toy .digit").evaluateAll((all) => all.map((each) => each.dataset.text).join("")),
    "10110",
  );
});

visit("a lost game of Nim gets a lesson on the losing take", "#nim?stones=4&takes=2.2", async (page) => {
  await click(page, "Show me how");
  await tells(page, "lost at move 1, with 4 left: taking 1 would have won");
});

visit(
  "closing a lesson brings the board back into view",
  TOY,
  async (page) => {
    await click(page, "Show me how");
    await followUntil(page, "makes the table below");
    await page.locator(".told pre").scrollIntoViewIfNeeded();
    await click(page, "Close the lesson");
    await assertInView(page, page.locator(".verdict"), page.locator(".board"));
  },
  PHONE,
);
