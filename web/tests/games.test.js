// A player who knows only the name of their game, on a first visit with a phone.

import assert from "node:assert/strict";
import { SHOT } from "./paths.js";
import { assertInView, click, followMarks, goHome, hashOf, moveIs, play, says, type, visit } from "./visit.js";

const PHONE = { hasTouch: true };
const TWO_SLIDERS =
  "#lights?game=gothic-lock&dials=1.5&states=1..7&goal=3&both-ways=1&ends=stop&button=1:1.-1&button=2:0.1";

const tap = (page, name) => page.getByRole("button", { name }).first().tap();
const setter = (page, name) => page.getByRole("slider", { name, exact: true });
const shows = (page, name, label) =>
  setter(page, name)
    .and(page.locator(`[aria-valuetext="${label}"]`))
    .waitFor();

/** Taps each link until it has its steps. */
async function enterLinks(page, rows) {
  await tap(page, "I know the links");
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

async function tapStates(page, names, labels) {
  for (const [light, label] of labels.entries()) {
    const place = setter(page, names[light]).locator(`.place[data-text="${label}"]`);
    await place.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await place.boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await shows(page, names[light], label);
  }
}

const numbered = (noun, count) => Array.from({ length: count }, (_, light) => `${noun} ${light + 1}`);

/** A game that the page cannot see. It does what the words on the screen say, and `rows` are its links. */
class Game {
  constructor(states, rows, least, most, hasStops) {
    Object.assign(this, { states, rows, least, most, hasStops, blocked: 0 });
  }

  obey(words) {
    const button = Number(/\d+/.exec(words)[0]) - 1;
    const count = /twice/.test(words) ? 2 : Number(/(\d+) times/.exec(words)?.[1] ?? 1);
    const way = /left|back/.test(words) ? -1 : 1;
    const size = this.most - this.least + 1;
    const wrapped = (state) => this.least + ((((state - this.least) % size) + size) % size);
    for (let press = 0; press < count; press++) {
      const after = this.states.map((state, light) => state + way * this.rows[button][light]);
      if (this.hasStops && after.some((state) => state !== wrapped(state))) this.blocked += 1;
      else this.states = after.map(wrapped);
    }
  }
}

/** Does what the screen says until it says that the puzzle is solved, and checks each position that it foretells. */
async function followScreens(page, game, names) {
  const words = page.locator(".next-move");
  for (let screens = 0; (await words.textContent()) !== "Solved!"; screens++) {
    assert.ok(screens < 100);
    const address = await hashOf(page);
    const before = game.states;
    game.obey(await words.textContent());
    if (await page.getByRole("button", { name: "Done, next" }).count()) {
      const shown = await page.locator(".setter [role=img]").evaluateAll((all) => all.map((each) => each.ariaLabel));
      assert.deepEqual(
        shown,
        game.states.map((state, light) => `${names[light]}: ${state}`),
      );
      await tap(page, "Done, next");
    } else if (game.states === before) {
      await tap(page, "It would not move");
    } else {
      await page.locator("#app:not(.settling)").waitFor();
      await tapStates(page, names, game.states);
      await tap(page, "That is what moved");
    }
    await page.waitForURL((url) => url.hash !== address);
  }
}

const SIX_LINKS = [
  [1, 0, 0, -1, 0, 0],
  [1, 1, -1, 0, -1, 0],
  [-1, 1, 1, 0, 0, 1],
  [0, 0, -1, 1, -1, 0],
  [1, -1, 0, 0, 1, 0],
  [0, 0, 0, 0, 0, 1],
];

for (const knowsLinks of [true, false]) {
  visit(
    `a lock is opened by a player who ${knowsLinks ? "has" : "does not know"} its links`,
    "",
    async (page) => {
      const game = new Game([4, 5, 7, 5, 1, 2], SIX_LINKS, 1, 7, true);
      if (knowsLinks) game.states[2] = 6;
      const names = numbered("Slider", 6);
      await tap(page, "Gothic");
      await tap(page, "Sliders: one more");
      await tapStates(page, names, game.states);
      if (knowsLinks) await enterLinks(page, SIX_LINKS);
      await tap(page, knowsLinks ? "Follow the moves" : "Find the links with me");
      await followScreens(page, game, names);
      assert.deepEqual(game.states, [4, 4, 4, 4, 4, 4]);
      assert.ok(game.blocked <= (knowsLinks ? 0 : 3));
    },
    PHONE,
  );
}

visit(
  "hidden statues are solved by doing what the screen says",
  "",
  async (page) => {
    const rows = [
      [1, 0, 1, 0],
      [0, 1, -1, 0],
      [0, 0, 1, 2],
      [0, 0, 0, 1],
    ];
    const game = new Game([2, 4, 1, 3], rows, 1, 4, false);
    const names = numbered("Dial", 4);
    await tap(page, "Statues or dials");
    await page.locator("#app:not(.settling)").waitFor();
    await tapStates(page, names, game.states);
    await tap(page, "Find the links with me");
    await followScreens(page, game, names);
    assert.deepEqual(game.states, [1, 1, 1, 1]);
  },
  PHONE,
);

visit(
  "one tap in the table is a link forward, and a slider always moves itself",
  "#lights?game=gothic-lock",
  async (page) => {
    await click(page, "I know the links");
    const cell = (light) => page.locator(".link-table tbody tr").first().locator("button").nth(light);
    await cell(0).click({ force: true });
    await cell(1).click();
    await cell(1).filter({ hasText: "+1" }).waitFor();
    assert.equal(await cell(0).textContent(), "+1");
    await goHome(page);
    await click(page, /Statues or dials/);
    await click(page, "I know the links");
    await cell(0).click();
    await cell(0).filter({ hasText: "+1" }).waitFor();
  },
);

visit(
  "a game that differs leads to trying a button again, from where it stands",
  `${TWO_SLIDERS}&move=1`,
  async (page) => {
    await click(page, "My game looks different");
    await setter(page, "Slider 2").press("6");
    await shows(page, "Slider 2", "6");
    await page.locator(".again").getByRole("button", { name: "Slider 1" }).click();
    await page.getByText("Finding the links: 1 to go").waitFor();
    await goHome(page);
    await page.locator(".recent").getByText(/^2 6/).waitFor();
  },
);

visit("each statue has a goal of its own", "#lights?dials=0.0&states=1..4", async (page) => {
  await page.getByRole("combobox", { name: "Goal", exact: true }).selectOption("each");
  await page.getByRole("combobox", { name: "Goal of Dial 2" }).selectOption({ label: "3" });
  await click(page, "Follow the moves");
  await moveIs(page, /2.* twice/);
});

visit(
  "a compass is three rings around one centre, and is entered and followed",
  "",
  async (page) => {
    const rows = [
      [-1, -3, 0],
      [0, -3, 2],
      [-1, 0, 2],
    ];
    await tap(page, "Star Rail");
    await enterLinks(page, rows);
    const rings = await page.getByRole("slider").all();
    const boxes = await Promise.all(rings.map((ring) => ring.boundingBox()));
    assert.equal(new Set(boxes.map(({ x, width }) => Math.round((x + width / 2) / 4))).size, 1);
    await tapStates(page, await Promise.all(rings.map((ring) => ring.getAttribute("aria-label"))), [5, 3, 0]);
    await tap(page, "Follow the moves");
    await page.getByText("5 presses, proven").waitFor();
  },
  PHONE,
);

visit(
  "a hexagon stands on its corner, and is copied and solved",
  "",
  async (page) => {
    await tap(page, "Arrow, hard");
    const lights = page.locator(".light:not(.hole)");
    const first = await lights.nth(0).boundingBox();
    const second = await lights.nth(1).boundingBox();
    assert.ok(Math.abs(first.x - second.x) < 1 && second.y > first.y);
    for (const [cell, state] of [..."1122222222221222212121221222121122112"].entries()) {
      if (state === "2") await lights.nth(cell).tap();
    }
    await play(page);
    await says(page, /^14 presses/);
    await page.getByText(/Next: press column \d, cell \d from the top/).waitFor();
    await followMarks(page);
    assert.deepEqual(new Set(await lights.allTextContents()), new Set(["1"]));
  },
  PHONE,
);

visit("the Cube has its six faces", "#lights?game=toy-cube", async (page) => {
  const face = await page.locator(".faces span").first().boundingBox();
  const middle = await page.locator(".light:not(.hole)").nth(4).boundingBox();
  assert.ok(Math.abs(face.x + face.width / 2 - middle.x - middle.width / 2) < 2);
  assert.equal(await page.locator(".faces span").count(), 6);
});

visit("a picture is chosen on the first screen, whatever puzzle there was", TWO_SLIDERS, async (page) => {
  await page.getByRole("link", { name: "Other puzzle" }).click();
  const chooser = page.waitForEvent("filechooser");
  await click(page, /A picture/);
  await (await chooser).setFiles(SHOT);
  await says(page, /^5 presses/);
  await page.locator(".photo").waitFor();
});

visit("a slider and a dial are set by keys and by dragging", TWO_SLIDERS, async (page) => {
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

  await goHome(page);
  await click(page, /Statues or dials/);
  await page.locator("#app:not(.settling)").waitFor();
  await type(page, "States, as in 1..4 or N,E,S,W", "north,east,south,west");
  await shows(page, "Dial 1", "north");
  await setter(page, "Dial 1").press("ArrowLeft");
  await shows(page, "Dial 1", "west");
  await drag("Dial 2", [0.5, 0.3], [0.9, 0.55]);
  await shows(page, "Dial 2", "east");
});

visit("after a slip, the moves go back, or start again from how the game looks", TWO_SLIDERS, async (page) => {
  await click(page, "Follow the moves");
  await moveIs(page, "Push slider 1 right, twice");
  await page.getByText("To take it back: Push slider 1 left, twice").waitFor();
  await click(page, "Done, next");
  await moveIs(page, "Solved!");
  await page.reload();
  await moveIs(page, "Solved!");
  await click(page, "Previous");
  await moveIs(page, "Push slider 1 right, twice");
  await click(page, "My game looks different");
  await shows(page, "Slider 1", "4");
  await assertInView(page, page.locator(".setters"), page.getByRole("button", { name: "Follow the moves" }));
  await setter(page, "Slider 2").press("ArrowRight");
  await shows(page, "Slider 2", "5");
  await click(page, "Follow the moves");
  await moveIs(page, "Push slider 2 left");
});

visit(
  "a clock has two sides and its pins, and its moves are said as a person makes them, in either language",
  "#lights?game=rubiks-clock",
  async (page) => {
    for (const dial of ["UL", "U", "L", "C"]) await setter(page, `Dial ${dial}`).press("3");
    await shows(page, "Dial C", "3");
    await click(page, "Follow the moves");
    await moveIs(page, "Front, pins up: top-left. Turn 3 anticlockwise");
    assert.deepEqual([await page.locator(".side").count(), await page.locator(".pin.raised.ul").count()], [2, 1]);
    await click(page, "中文");
    await moveIs(page, "正面，抬起的针：左上，逆时针转 3 格");
  },
);
