// Every view passes axe-core, and fits a phone with its text doubled.

import assert from "node:assert/strict";
import axe from "axe-core";
import { LOCK, SHOT, TOY } from "./paths.js";
import { choose, click, edit, goHome, visit } from "./visit.js";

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
    (page) => edit(page).then(() => choose(page, "Links")),
  ],
  "a large board": [`#lights?board=${Array(20).fill("1".repeat(20)).join("/")}`],
  hexagons: [
    "#lights?board=_101_/1201_/01110/1011_/_101_&states=3&rule=hex&buttons=11111/11111/11011/11111/11111&goal=_0??_/0000_/00?00/0000_/_000_",
  ],
  triangles: ["#lights?board=__1__/_101_/11011&rule=triangle&buttons=11111/11011/11111&goal=__?__/_0?0_/00000"],
  "numbered presses": ["#lights?board=00100/01110/00000/00000/00000&only=lit"],
  "the first screen": [TOY, (page) => goHome(page).then(() => page.locator(".recent").waitFor())],
  "a grid being copied": ["#lights"],
  "an impossible grid": ["#lights?board=10000/00000/00000/00000/00000", (page) => page.getByText("Why?").click()],
  "a lock": ["#lights?game=gothic-lock", (page) => page.getByText("More rules").click()],
  "a lock's table": [LOCK],
  "a lock being followed": [`${LOCK}&move=2`],
  "a lock that is open": [`${LOCK}&move=5`],
  "a lock's coach": [
    "#lights?game=gothic-lock&dials=0.5.2&states=1..7&goal=3&both-ways=1&ends=stop&button=1:?&button=2:?&button=3:?&move=1",
  ],
  "impossible dials": ["#lights?dials=1.0&states=1..4&button=1:1.1&button=2:1.1&move=1"],
  "dials being followed": ["#lights?dials=1.2.0&states=1..4&move=1"],
  "the compass": ["#lights?game=star-rail-compass"],
  "the clock": ["#lights?game=rubiks-clock"],
  "a hexagon on its corner": ["#lights?game=arrow-expert", (page) => page.locator(".light:not(.hole)").first().click()],
  "the cube": [TOY, (page) => click(page, "Cube").then(() => page.locator(".faces").waitFor())],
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

/** In both languages, the second with the other colours. */
async function photograph(page, path) {
  await page.screenshot({ path: `${path}.png` });
  const isDark = await page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches);
  await page.emulateMedia({ colorScheme: isDark ? "light" : "dark" });
  await click(page, "中文");
  await page.screenshot({ path: `${path} zh.png` });
}

const SCREENS = {
  phone: {},
  "dark desktop": { colorScheme: "dark", viewport: { width: 1280, height: 800 } },
};

for (const [name, [hash, prepare]] of Object.entries(VIEWS)) {
  for (const [screen, options] of Object.entries(SCREENS)) {
    const check = async (page) => {
      await page.locator(".stage:not(:empty)").filter({ hasNotText: "Searching" }).waitFor();
      await prepare?.(page);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      if (process.env.SCREENSHOTS) await photograph(page, `${process.env.SCREENSHOTS}/${name} ${screen}`);
      // Every visit ends by checking that nothing runs off the side.
      await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    };
    visit(`${name} on a ${screen}`, hash, check, options);
  }
}
