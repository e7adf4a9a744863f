// For the benchmark: prints the page's answer for a square with every light on, and the median times of a fresh page's
// first search of it: asked for at once, and after the page has been at rest for a second.

import { chromium } from "playwright-core";
import { CHROMIUM_OPTIONS, PAGE, TOY } from "./paths.js";

const side = Number(process.argv[2]);
const browser = await chromium.launch(CHROMIUM_OPTIONS);

async function firstSearch(restMilliseconds) {
  const page = await browser.newPage({ locale: "en-GB" });
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (job) {
      if (job.solve) window.searcher = this;
      post.call(this, job);
    };
  });
  await page.goto(`${PAGE}${TOY}`);
  await page.getByText("Proven").waitFor();
  // The page's own worker is asked, so that drawing the board is not timed.
  const search = async (side) => {
    const began = performance.now();
    window.searcher.postMessage({ link: `lights?board=${Array(side).fill("1".repeat(side)).join("/")}`, solve: true });
    const { presses } = await new Promise(
      (resolve) => (window.searcher.onmessage = ({ data }) => data.found && resolve(data.found)),
    );
    return { seconds: (performance.now() - began) / 1000, total: presses.total, least: presses.lowerBound };
  };
  await page.waitForTimeout(restMilliseconds);
  const first = await page.evaluate(search, side);
  await page.close();
  return first;
}

async function median(restMilliseconds) {
  const runs = [];
  for (let run = 0; run < 5; run++) runs.push(await firstSearch(restMilliseconds));
  return runs.sort((one, other) => one.seconds - other.seconds)[2];
}

const atOnce = await median(0);
const rested = await median(1000);
await browser.close();
console.log(JSON.stringify({ ...atOnce, rested: rested.seconds }));
