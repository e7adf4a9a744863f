// The site, on a static host: it can be installed, opens with the host stopped, and takes updates.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { CHROMIUM_OPTIONS, PAGE, SITE, TOY } from "./paths.js";
import { PHONE, TIMEOUT, assertInView, click, followMarks, hashOf, says, settled, type, visit } from "./visit.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };
const FOLDER = "/games/alloff/";
const builtFiles = () => new Map(readdirSync(SITE).map((name) => [name, readFileSync(join(SITE, name))]));

/** The files of a later build, which the page's language button tells apart. */
function laterFiles() {
  const files = builtFiles();
  const [, build] = files
    .get("index.html")
    .toString()
    .match(/name="build" content="(\w+)"/);
  for (const name of ["index.html", "offline.js"]) {
    files.set(name, files.get(name).toString().replaceAll(build, "a-later-build").replace('"中文"', '"Later"'));
  }
  return files;
}

/** A host that lets browsers keep every file for a year, and redirects the page's name to its folder. */
class Host {
  files = builtFiles();
  asked = [];
  server = createServer((request, response) => {
    const path = new URL(request.url, "http://host").pathname;
    this.asked.push(path);
    if (path === `${FOLDER}index.html`) return response.writeHead(308, { location: FOLDER }).end();
    const name = path.slice(FOLDER.length) || "index.html";
    if (!this.files.has(name)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)], "cache-control": "max-age=31536000" });
    response.end(this.files.get(name));
  });

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${this.server.address().port}${FOLDER}`;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

/** A browser with a profile of its own, which outlives it. */
class Phone {
  profile = mkdtempSync(join(tmpdir(), "alloff-"));

  /** Starts the browser afresh. Its HTTP cache is cleared, so only the service worker can stand in for the host. */
  async open(address) {
    await this.browser?.close();
    this.browser = await chromium.launchPersistentContext(this.profile, { ...CHROMIUM_OPTIONS, ...PHONE });
    const page = await this.browser.newPage();
    page.setDefaultTimeout(TIMEOUT);
    this.devTools = await this.browser.newCDPSession(page);
    await this.devTools.send("Network.clearBrowserCache");
    await page.goto(address);
    return page;
  }

  async discard() {
    await this.browser?.close();
    rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

function hosted(name, body) {
  test(name, async (context) => {
    const host = new Host();
    const phone = new Phone();
    context.after(() => host.stop());
    context.after(() => phone.discard());
    await host.start();
    await body(host, phone);
  });
}

async function install(host, phone) {
  const page = await phone.open(host.address + TOY);
  await page.getByText("Works offline").waitFor();
  await says(page, "presses to go");
  return page;
}

const cacheNames = (page) => page.evaluate(() => caches.keys());
const comeBackIntoView = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

hosted("the site can be installed, and then solves with its host stopped", async (host, phone) => {
  await install(host, phone);
  assert.deepEqual(await phone.devTools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
  const { url, data, errors } = await phone.devTools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const start = new URL(JSON.parse(data).start_url, url).href;

  host.stop();
  await assert.rejects(fetch(host.address));
  await says(await phone.open(start), "presses to go");
  await followMarks(await phone.open(`${host.address}?from=a-friend${TOY}`));
});

hosted("an update reaches an open page, which keeps its position and works offline again", async (host, phone) => {
  const page = await install(host, phone);
  await page.evaluate(() => caches.open("another site's"));
  const position = await hashOf(page);
  host.files = laterFiles();
  await comeBackIntoView(page);
  await assertInView(page, page.getByRole("button", { name: "Open the new version" }));
  await click(page, "Open the new version");
  await page.getByRole("button", { name: "Later" }).waitFor();
  assert.equal(await hashOf(page), position);
  assert.deepEqual(await cacheNames(page), ["another site's", `alloff ${host.address} a-later-build`]);

  host.stop();
  await (await phone.open(host.address)).getByRole("button", { name: "Later" }).waitFor();
});

hosted("an update is found when the page is next opened", async (host, phone) => {
  await install(host, phone);
  host.files = laterFiles();
  await (await phone.open(host.address)).getByRole("button", { name: "Open the new version" }).waitFor();
  await (await phone.open(host.address)).getByRole("button", { name: "Later" }).waitFor();
});

hosted("half an upload is not kept, and the whole one is", async (host, phone) => {
  const page = await install(host, phone);
  const kept = await cacheNames(page);
  host.files.set("offline.js", laterFiles().get("offline.js"));
  const ending = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
  });
  assert.equal(ending, "redundant");
  assert.deepEqual(await cacheNames(page), kept);

  host.files = laterFiles();
  await comeBackIntoView(page);
  await page.getByRole("button", { name: "Open the new version" }).waitFor();
});

hosted("a copy that was cleared is made again", async (host, phone) => {
  const page = await install(host, phone);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  const isKept = () => page.evaluate(async () => Boolean(await caches.match("index.html")));
  for (const start = Date.now(); !(await isKept()); await settled(page)) assert.ok(Date.now() - start < TIMEOUT);
  host.stop();
  await says(await phone.open(host.address), "presses to go");
});

hosted("a toy is at its move when the browser has been closed, and the bare page is opened", async (host, phone) => {
  const page = await phone.open(`${host.address}#rings?state=101100111`);
  await click(page, "Follow the moves");
  await type(page, "Jump to move", "10");
  await says(page, /^432 moves/);
  const again = await phone.open(host.address);
  await says(again, /^432 moves.*Next:/);
  assert.equal(await again.getByRole("textbox", { name: "Jump to move" }).inputValue(), "10");
});

hosted("Safari on an iPhone is told what working offline takes", async (host, phone) => {
  const page = await install(host, phone);
  await page.addInitScript(() =>
    Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } }),
  );
  await page.reload();
  await page.getByText("open that icon once").waitFor();
});

hosted("the single file asks its host for nothing more", async (host, phone) => {
  host.files = new Map([["index.html", readFileSync(new URL(PAGE))]]);
  await followMarks(await phone.open(host.address + TOY));
  assert.deepEqual(host.asked, [FOLDER]);
});

hosted("the site's page opens from disk too", async (_host, phone) => {
  await followMarks(await phone.open(pathToFileURL(join(SITE, "index.html")).href + TOY));
});

visit("the page shows its version and its licences", "#rings", async (page) => {
  const [, version] = readFileSync(new URL("../../Cargo.toml", import.meta.url), "utf8").match(/^version = "(.*)"/m);
  await page.getByText(`alloff ${version}`, { exact: true }).waitFor();
  await click(page, "Licences");
  const notices = await page.locator("footer pre").textContent();
  for (const piece of ["For preact:", "SIL OPEN FONT LICENSE", "dashu-int", "Apache License"])
    assert.ok(notices.includes(piece), piece);
});
