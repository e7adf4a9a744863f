// For the benchmark: prints the page's answer for a square with every light on, and the median times of its search:
// on a fresh page, while the browser is still compiling, and once more.

import { chromium } from "playwright-core";
import { PAGE, TOY, findBrowser } from "./paths.js";

const side = Number(process.argv[2]);
const browser = await chromium.launch({ executablePath: findBrowser("CHROMIUM", "chromium"), args: ["--disable-gpu"] });
const runs = [];
for (let run = 0; run < 5; run++) {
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
    const { presses } = await new Promise((resolve) => (window.searcher.onmessage = ({ data }) => data.found && resolve(data.found)));
    return { seconds: (performance.now() - began) / 1000, total: presses.total, least: presses.lowerBound };
  };
  const first = await page.evaluate(search, side);
  const second = await page.evaluate(search, side);
  runs.push({ ...first, again: second.seconds });
  await page.close();
}
await browser.close();
const median = (name) => runs.map((run) => run[name]).sort((one, other) => one - other)[2];
console.log(JSON.stringify({ ...runs[0], seconds: median("seconds"), again: median("again") }));
