// What stopped people who tried the page on a phone, or with a large board.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PAGE, SHOT, TOY } from "./paths.js";
import { browser, choose, click, edit, hashOf, play, says, settled, type, visit } from "./visit.js";

const lit = (side) => Array(side).fill("1".repeat(side)).join("/");
const LEVERS = "#lights?board=11001&button=1:1.3&button=2:2.3.5&button=3:1.4&button=4:2.4.5&button=5:1.2.3.4";

async function isInView(locator) {
  const { y, height } = await locator.boundingBox();
  return y >= -1 && y + height <= locator.page().viewportSize().height + 1;
}

const BROKEN_WORKERS = {
  "cannot be made": () => (window.Worker = undefined),
  "cannot unpack the solver": () => {
    const Real = Blob;
    window.Blob = function (parts, options) {
      return new Real(["self.DecompressionStream = undefined;", ...parts], options);
    };
  },
};

for (const [fault, breakIt] of Object.entries(BROKEN_WORKERS)) {
  test(`the page says so when its worker ${fault}`, async () => {
    for (const hash of ["#rings", "#lights?board=11/11"]) {
      const page = await browser.newPage({ locale: "en-GB" });
      await page.addInitScript(breakIt);
      await page.goto(PAGE + hash);
      assert.match(await page.getByRole("alert").textContent(), /^The solver could not start/);
      await page.close();
    }
  });
}

visit(
  "a huge board draws only the cells in view, and all of them can be reached",
  `#lights?board=${lit(100)}`,
  async (page) => {
    await says(page, "Proven");
    assert.ok((await page.locator(".light").count()) < 500);
    await page.locator(".light").first().focus();
    for (let step = 0; step < 30; step++) {
      await page.keyboard.press(step % 2 ? "ArrowDown" : "ArrowRight");
      await settled(page);
    }
    assert.match(await page.locator(":focus").getAttribute("aria-label"), /^Row 16, column 16/);
    await click(page, "Zoom out");
    await click(page, "Zoom out");
    const overview = page.locator(".overview");
    const { width, height } = await overview.boundingBox();
    await overview.click({ position: { x: width - 2, y: height - 2 } });
    await click(page, /^Row 100, column 100, on/);
    await page.getByRole("button", { name: /^Row 100, column 99, off/ }).waitFor();
  },
);

visit("lamps and levers are counted apart", LEVERS, async (page) => {
  const levers = () => page.locator(".levers button").count();
  for (const lamps of [4, 6, 1]) {
    await type(page, "Columns", String(lamps));
    await page.waitForFunction((lamps) => document.querySelectorAll(".light").length === lamps, lamps);
    assert.equal(await levers(), 5);
  }
  await type(page, "Buttons", "7");
  await page.locator(".levers button").nth(6).waitFor();
});

visit("a board that is entered after a new puzzle shows its presses", TOY, async (page) => {
  await click(page, "New puzzle");
  await page.waitForFunction(() => location.hash.endsWith("show=none"));
  await edit(page);
  await click(page, "All on");
  await play(page);
  await page.locator(".mark.press").first().waitFor();
  await choose(page, "Hide");
  await click(page, "Columns: one more");
  await says(page, /presses to go/);
  assert.equal(await page.locator(".mark.press").count(), 0);
});

visit("a link opens to be played, wherever the tab was left", TOY, async (page) => {
  await edit(page);
  await page.goto(`${PAGE}#lights?board=110/100/000`);
  await says(page, "1 press");
  await click(page, /^Row 1, column 1/);
  await says(page, "Solved!");
});

visit("a solved board shows the presses made and the par", "#lights?board=110/100/000", async (page) => {
  for (const cell of [8, 8, 0]) await page.locator(".light").nth(cell).click();
  await says(page, "You made 3 presses. Par, the fewest possible, is 1 press.");
  await page.reload();
  await says(page, "You made 3 presses.");
  await click(page, "Start again");
  await page.locator(".light").first().click();
  await says(page, "You made 1 press. That is par");
});

visit("a paste's fault covers nothing, and offers what mends it", TOY, async (page) => {
  await page.getByText("Paste a board").click();
  const load = page.getByRole("button", { name: "Load" });
  await page.locator("textarea").fill("012\n120\n001");
  await load.click();
  const alert = page.getByRole("alert");
  await page.getByRole("button", { name: "States from 0 to 2" }).waitFor();
  await settled(page);
  assert.ok((await isInView(alert)) && (await isInView(load)));
  assert.ok((await alert.boundingBox()).y > (await load.boundingBox()).y);
  await page.locator("textarea").fill("OX/XX");
  await load.click();
  await alert.locator("code").first().waitFor();
  assert.doesNotMatch(await alert.textContent(), /`/);
});

visit(
  "the result of a Nim game is in view, and a second Enter leaves it there",
  "#nim?stones=99&max=99&strategy=1",
  async (page) => {
    await page.getByRole("button", { name: "Take 99, wins" }).focus();
    await page.keyboard.press("Enter");
    await says(page, "You win!");
    await page.keyboard.press("Enter");
    await settled(page);
    assert.ok(await page.locator(".verdict:focus").count());
    assert.match(await hashOf(page), /takes=99/);
    assert.ok(await isInView(page.locator(".verdict")));
  },
  { viewport: { width: 360, height: 480 } },
);

visit("typing in the jump box is not overwritten by a playback", "#rings?mode=play", async (page) => {
  await click(page, "Play the solution");
  const box = page.getByRole("textbox", { name: "Jump to move" });
  await box.selectText();
  await page.getByRole("button", { name: "Play the solution" }).waitFor();
  await box.selectText();
  await page.keyboard.type("200");
  await page.keyboard.press("Enter");
  await says(page, "141 moves");
});

visit("a sheet reaches the hardest par that was asked for, or says why not", TOY, async (page) => {
  await page.getByText("Levels to print").click();
  const hardestOn = async (asked) => {
    await page.getByRole("textbox", { name: "Presses, hardest" }).fill(asked);
    const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save the sheet")]);
    return Math.max(
      ...[...(await readFile(await download.path(), "utf8")).matchAll(/par (\d+)/g)].map(([, par]) => Number(par)),
    );
  };
  assert.equal(await hardestOn("12"), 12);
  assert.equal(await hardestOn("40"), 15);
  await page.getByText("need 15 presses, since no harder board").waitFor();
});

visit(
  "a hint among hexagons counts the cells that one sees",
  "#lights?board=__10/_110/0110/_00_&rule=hex&show=one",
  async (page) => {
    const marked = await page.locator("button:has(.mark.press)").getAttribute("aria-label");
    const [, row, place] = /^Row (\d), cell (\d) from the left/.exec(marked);
    const cells = page
      .getByRole("row")
      .nth(row - 1)
      .locator(".light:not(.hole)");
    assert.equal(await cells.nth(place - 1).getAttribute("aria-label"), marked);
    assert.ok(place < Number(await page.locator("[role=gridcell]:has(.mark.press)").getAttribute("aria-colindex")));
    await page.getByText(`Next: press row ${row}, cell ${place} from the left.`).waitFor();
  },
);

visit("an impossible picture asks for no presses", TOY, async (page) => {
  await page.locator("input[type=file]").setInputFiles(SHOT);
  await page.getByText("press each cell with a white disc").waitFor();
  await edit(page);
  await page.locator(".photo .light").first().click();
  await play(page);
  await says(page, "Impossible");
  assert.equal(await page.getByText("press each cell").count(), 0);
});
