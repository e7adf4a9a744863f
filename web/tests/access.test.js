// Every view passes axe-core, and fits a phone with its text doubled.

import assert from "node:assert/strict";
import axe from "axe-core";
import { SHOT, TOY } from "./paths.js";
import { choose, click, says, visit } from "./visit.js";

const showPicture = (page) =>
  page
    .locator("input[type=file]")
    .setInputFiles(SHOT)
    .then(() => page.locator(".photo .press").first().waitFor());

async function turnLesson(page, turns, shown) {
  await click(page, "Show me how");
  for (let turn = 0; turn < turns; turn++) await click(page, "The step after");
  await page.locator(shown).waitFor();
}

const VIEWS = {
  rings: ["#rings?paired=1&mode=play"],
  "solved rings": ["#rings?state=000"],
  lights: [
    TOY,
    (page) => page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true))),
  ],
  "a witness being wired": [
    "#lights?board=10&states=3&button=a:1.2&light=x&light=y&goal=22",
    (page) => choose(page, "Edit").then(() => choose(page, "Links")),
  ],
  "a large board": [`#lights?board=${Array(20).fill("1".repeat(20)).join("/")}`],
  hexagons: [
    "#lights?board=_101_/1201_/01110/1011_/_101_&states=3&rule=hex&buttons=11111/11111/11011/11111/11111&goal=_0??_/0000_/00?00/0000_/_000_",
  ],
  triangles: ["#lights?board=__1__/_101_/11011&rule=triangle&buttons=11111/11011/11111&goal=__?__/_0?0_/00000"],
  "numbered presses": ["#lights?board=00100/01110/00000/00000/00000&only=lit"],
  "the question": ["#lights", (page) => click(page, /A known game/)],
  "a lock": [
    "#lights?game=gothic-lock",
    (page) => says(page, "At the goal").then(() => page.getByText("More rules").click()),
  ],
  "dials being followed": [
    "#lights?dials=1.2.0&states=1..4",
    (page) => says(page, "proven").then(() => click(page, "Follow the moves")),
  ],
  "the cube": [TOY, (page) => click(page, "Cube").then(() => says(page, /Proven.*My own links/))],
  "a picture": [TOY, showPicture],
  "a grid being placed": [TOY, (page) => showPicture(page).then(() => click(page, "Move the grid"))],
  nim: ["#nim?stones=100&takes=1.1&strategy=1"],
  "nim on three piles": ["#nim?stones=4.30.12&bound=shared&takes=1.1&from=1.2&strategy=1"],
  "nim at its opening": ["#nim?stones=100"],
  "nim at its end": ["#nim?stones=4&takes=2.2"],
  "a chase being shown": [TOY, (page) => turnLesson(page, 2, ".lesson .board .press >> nth=0")],
  "a table being shown": ["#rings?state=10110", (page) => turnLesson(page, 5, ".told pre")],
  "the licences": ["#rings", (page) => click(page, "Licences")],
  "a damaged link": ["#lights?board=010/1"],
};

const SCREENS = {
  phone: {},
  "dark desktop": { colorScheme: "dark", viewport: { width: 1280, height: 800 } },
};

for (const [name, [hash, prepare]] of Object.entries(VIEWS)) {
  for (const [screen, options] of Object.entries(SCREENS)) {
    const check = async (page) => {
      await page.locator(".verdict, .question").filter({ hasNotText: "Searching" }).waitFor();
      await prepare?.(page);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name} ${screen}.png`, fullPage: true });
      // Every visit ends by checking that nothing runs off the side.
      await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    };
    visit(`${name} on a ${screen}`, hash, check, options);
  }
}
