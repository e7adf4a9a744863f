// For the benchmark: prints the board that the page reads from a picture, and the median time on a fresh page.

import { chromium } from "playwright-core";
import { CHROMIUM_OPTIONS, PAGE, TOY } from "./paths.js";

const browser = await chromium.launch(CHROMIUM_OPTIONS);
const runs = [];
for (let run = 0; run < 5; run++) {
  const page = await browser.newPage({ locale: "en-GB" });
  await page.goto(`${PAGE}${TOY}`);
  await page.getByText("Proven").waitFor();
  const timed = page.evaluate(async () => {
    const { timeStamp } = await new Promise((resolve) => addEventListener("change", resolve, true));
    const isAnswered = () =>
      document.querySelector(".photo .spot") && !document.querySelector(".verdict").textContent.includes("Searching");
    while (!isAnswered()) await new Promise(requestAnimationFrame);
    return (performance.now() - timeStamp) / 1000;
  });
  await page.locator("input[type=file]").setInputFiles(process.argv[2]);
  const seconds = await timed;
  const rows = new URLSearchParams(page.url().split("?")[1]).get("board").split("/");
  runs.push({ seconds, board: rows.map((row) => [...row].map(Number)) });
  await page.close();
}
await browser.close();
console.log(JSON.stringify(runs.sort((one, other) => one.seconds - other.seconds)[2]));
