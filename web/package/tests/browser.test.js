// Serves the folder in which the package is installed, and uses it in Chromium.

import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { CHROMIUM_OPTIONS } from "./paths.js";

const server = createServer(async ({ url }, response) => {
  const body = await readFile(`.${url}`).catch(() => null);
  response
    .writeHead(body ? 200 : 404, { "content-type": url.endsWith(".js") ? "text/javascript" : "text/html" })
    .end(body);
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const browser = await chromium.launch(CHROMIUM_OPTIONS);
const page = await browser.newPage();
await page.goto(`http://127.0.0.1:${server.address().port}/game.html`);
after(() => browser.close().then(() => server.close()));

test("the example game is won by following its hints", async () => {
  for (let left = 6; left > 0; left--) {
    assert.equal(await page.getByRole("status").textContent(), `Presses to go: ${left}`);
    await page.getByRole("button", { name: "Hint" }).click();
    await page.locator(".hint").click();
  }
  assert.equal(await page.getByRole("status").textContent(), "Solved!");
  assert.equal(await page.getByRole("button", { pressed: true }).count(), 0);
});

test("a worker searches within a time limit, with or without a bundler", async () => {
  const script = 'import { lights } from "alloff"; onmessage = ({ data }) => postMessage(lights.solve(data));';
  await writeFile("plain.js", script.replace("alloff", "./node_modules/alloff/index.js"));
  await build({ stdin: { contents: script, resolveDir: "." }, bundle: true, minify: true, outfile: "bundled.js" });
  for (const [file, type] of [
    ["plain.js", "module"],
    ["bundled.js", "classic"],
  ]) {
    const ask = ([file, type]) =>
      new Promise((resolve, reject) => {
        const worker = Object.assign(new Worker(file, { type }), {
          onmessage: ({ data }) => resolve(data),
          onerror: reject,
        });
        worker.postMessage({ size: 123, timeLimit: 0.1 });
      });
    const { minimal, solutions } = await page.evaluate(ask, [file, type]);
    assert.deepEqual([minimal, solutions], [false, 2n ** 80n]);
  }
});
