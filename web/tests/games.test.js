// A player who knows only the name of their game, on a first visit with a phone.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { choose, click, followMarks, hashOf, says, type, visit } from "./visit.js";

const PHONE = { hasTouch: true };
const LOCK = "#lights?game=gothic-lock&dials=1.5&states=1..7&goal=3&both-ways=1&ends=stop&button=1:1.-1&button=2:0.1";

const tap = (page, name) => page.getByRole("button", { name }).first().tap();
const setter = (page, name) => page.getByRole("slider", { name, exact: true });
const shows = (page, name, label) =>
  setter(page, name)
    .and(page.locator(`[aria-valuetext="${label}"]`))
    .waitFor();
const moveIs = (page, text) => page.locator(".next-move").filter({ hasText: text }).waitFor();

async function pickGame(page, title) {
  await tap(page, "A known game");
  await tap(page, title);
}

/** Taps each link until it has its steps. The table begins with a 1 for each light's own button. */
async function enterLinks(page, rows) {
  for (const [button, row] of rows.entries()) {
    for (const [light, steps] of row.entries()) {
      const cell = page.locator(".link-table tbody tr").nth(button).locator("button").nth(light);
      const wanted = steps === 0 ? "" : steps > 0 ? `+${steps}` : `−${-steps}`;
      if (steps !== 0 && Math.abs(steps) !== 1) await type(page, "Steps for a tap", String(Math.abs(steps)));
      for (let taps = 0; (await cell.textContent()) !== wanted; taps++) {
        assert.ok(taps < 3, `the link from ${button} to ${light}`);
        const before = await cell.getAttribute("aria-label");
        await cell.tap();
        await cell.and(page.locator(`:not([aria-label="${before}"])`)).waitFor();
      }
      if (steps !== 0 && Math.abs(steps) !== 1) await type(page, "Steps for a tap", "1");
    }
  }
}

async function tapStates(page, noun, labels) {
  for (const [light, label] of labels.entries()) {
    await setter(page, `${noun} ${light + 1}`)
      .locator(`.place[data-text="${label}"]`)
      .tap({ force: true });
    await shows(page, `${noun} ${light + 1}`, label);
  }
}

/** Plays each move as it is written on a game of its own, and checks the position that the page shows after it. */
async function follow(page, game, rows, keepInRange) {
  await tap(page, "Follow the moves");
  const moves = Number((await page.getByText(/^Move 1 of/).textContent()).split(" ").at(-1));
  for (let move = 1; move <= moves; move++) {
    await page.getByText(`Move ${move} of`).waitFor();
    const [, button, way, often] = /(\d+) (forward|back) (\w+)/.exec(await page.locator(".next-move").textContent());
    const times = ({ once: 1, twice: 2 }[often] ?? Number(often)) * (way === "back" ? -1 : 1);
    game = game.map((state, light) => keepInRange(state + times * rows[button - 1][light]));
    const shown = await page
      .locator(".setter [role=img]")
      .evaluateAll((all) => all.map((each) => Number(each.ariaLabel.split(": ")[1])));
    assert.deepEqual(shown, game);
    await tap(page, "Done, next");
  }
  await moveIs(page, "Solved!");
  return game;
}

visit(
  "a lock of six sliders is entered and followed",
  "#lights",
  async (page) => {
    const rows = [
      [1, 0, 0, -1, 0, 0],
      [1, 1, -1, 0, -1, 0],
      [-1, 1, 1, 0, 0, 1],
      [0, 0, -1, 1, -1, 0],
      [1, -1, 0, 0, 1, 0],
      [0, 0, 0, 0, 0, 1],
    ];
    const start = [4, 5, 6, 5, 1, 2];
    await pickGame(page, "Gothic");
    await tap(page, "Sliders: one more");
    await setter(page, "Slider 6").waitFor();
    await enterLinks(page, rows);
    await tapStates(page, "Slider", start);
    await says(page, /\d+ presses, proven/);
    const end = await follow(page, start, rows, (place) => (assert.ok(place >= 1 && place <= 7), place));
    assert.deepEqual(end, [4, 4, 4, 4, 4, 4]);
  },
  PHONE,
);

visit(
  "a compass is entered and followed",
  "#lights",
  async (page) => {
    const rows = [
      [-1, -3, 0],
      [0, -3, 2],
      [-1, 0, 2],
    ];
    await pickGame(page, "Star Rail");
    await enterLinks(page, rows);
    await tapStates(page, "Dial", [5, 3, 0]);
    await says(page, "5 presses, proven");
    assert.deepEqual(await follow(page, [5, 3, 0], rows, (state) => ((state % 6) + 6) % 6), [0, 0, 0]);
  },
  PHONE,
);

visit(
  "a hexagon is copied and solved",
  "#lights",
  async (page) => {
    await pickGame(page, "Arrow, hard");
    await says(page, "At the goal");
    const lights = page.locator(".light:not(.hole)");
    for (const [cell, state] of [..."1122222222221222212121221222121122112"].entries()) {
      if (state === "2") await lights.nth(cell).tap();
    }
    await says(page, /^14 presses/);
    await choose(page, "Play");
    await followMarks(page);
    assert.deepEqual(new Set(await lights.allTextContents()), new Set(["1"]));
  },
  PHONE,
);

visit("only the controls that a choice needs are shown", "#lights", async (page) => {
  const fields = () =>
    page
      .locator("main :is(select, input[type=text], textarea)")
      .evaluateAll((all) => all.filter((each) => each.checkVisibility()).map((each) => each.ariaLabel));
  await page.getByRole("heading", { name: "Which puzzle is it?" }).waitFor();
  assert.deepEqual([await fields(), await hashOf(page)], [[], "#lights"]);
  await click(page, /A plain grid/);
  await says(page, "At the goal");
  assert.deepEqual(await fields(), ["Rows", "Columns"]);
  await click(page, "Other puzzle");
  await click(page, /A known game/);
  await click(page, "Lights Out 2000");
  await says(page, "3 states");
  assert.deepEqual(await fields(), []);
  await page.getByText("More rules").click();
  await page.getByRole("combobox", { name: "Rule" }).selectOption("king");
  await page.getByRole("heading", { name: "A grid" }).waitFor();
  await click(page, "Other puzzle");
  await click(page, "Keep the one I had");
  await says(page, "All around");
});

visit("a picture answers the question, whatever puzzle there was", LOCK, async (page) => {
  await click(page, "Other puzzle");
  const chooser = page.waitForEvent("filechooser");
  await click(page, /A picture/);
  await (await chooser).setFiles(fileURLToPath(new URL("../../examples/shot.png", import.meta.url)));
  await says(page, /^5 presses/);
  await page.locator(".photo").waitFor();
});

visit("a slider and a dial are set by keys and by dragging", LOCK, async (page) => {
  const drag = async (name, from, to) => {
    await setter(page, name).scrollIntoViewIfNeeded();
    const box = await setter(page, name).boundingBox();
    await page.mouse.move(box.x + from[0] * box.width, box.y + from[1] * box.height);
    await page.mouse.down();
    await page.mouse.move(box.x + to[0] * box.width, box.y + to[1] * box.height, { steps: 4 });
    await page.mouse.up();
  };
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowRight"]) await setter(page, "Slider 1").press(key);
  await shows(page, "Slider 1", "2");
  await setter(page, "Slider 1").press("6");
  await shows(page, "Slider 1", "6");
  await drag("Slider 2", [0.8, 0.5], [0.35, 3]);
  await shows(page, "Slider 2", "3");

  await click(page, "Other puzzle");
  await click(page, /Something else/);
  await click(page, /Statues or dials that/);
  await type(page, "States, as in 1..4 or N,E,S,W", "north,east,south,west");
  await shows(page, "Dial 1", "north");
  await setter(page, "Dial 1").press("ArrowLeft");
  await shows(page, "Dial 1", "west");
  await drag("Dial 2", [0.5, 0.3], [0.9, 0.55]);
  await shows(page, "Dial 2", "east");
  await says(page, "4 presses, proven");
});

visit("after a slip, the moves go back, or start again from how the game looks", LOCK, async (page) => {
  await says(page, "2 presses, proven");
  await click(page, "Follow the moves");
  await moveIs(page, "Slider 1 forward twice");
  await page.getByText("To take it back: Slider 1 back twice").waitFor();
  await click(page, "Done, next");
  await page.reload();
  await moveIs(page, "Solved!");
  await click(page, "Previous");
  await moveIs(page, "Slider 1 forward twice");
  await click(page, "My game looks different");
  await shows(page, "Slider 1", "4");
  await setter(page, "Slider 2").press("ArrowRight");
  await says(page, "1 press, proven");
  await click(page, "Follow the moves");
  await moveIs(page, "Slider 2 back once");
});

visit(
  "a clock's moves are said as a person makes them, in either language",
  "#lights?game=rubiks-clock",
  async (page) => {
    for (const dial of ["UL", "U", "L", "C"]) await setter(page, dial).press("3");
    await says(page, /^1 move/);
    await click(page, "Follow the moves");
    await moveIs(page, "Front, pins up: top-left. Turn 3 anticlockwise");
    await click(page, "中文");
    await moveIs(page, "正面，抬起的针：左上，逆时针转 3 格");
  },
);
