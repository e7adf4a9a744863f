// The page is opened from disk in WebKit, the engine of Safari, through Debian's WebDriver for it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PAGE, SHOT, TOY, findBrowser } from "./paths.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

/** Repeats an attempt for up to 30 seconds, until it gives something. */
async function until(attempt) {
  let last;
  for (let tries = 0; tries < 300; tries++) {
    const result = await attempt().catch((error) => void (last = error));
    if (result) return result;
    await sleep(100);
  }
  throw last ?? new Error(`never came: ${attempt}`);
}

async function openWebKit(t) {
  const port = await freePort();
  // The virtual screen has no graphics card.
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1", LANGUAGE: "en" };
  const driver = spawn(
    "xvfb-run",
    ["--auto-servernum", findBrowser("WEBKIT_DRIVER", "WebKitWebDriver"), `--port=${port}`],
    { env, detached: true, stdio: "ignore" },
  );
  t.after(() => process.kill(-driver.pid));
  const send = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  const { sessionId } = await until(() => send("", { capabilities: {} }));
  return (path, body = {}) => send(`/${sessionId}/${path}`, body);
}

test("each puzzle is solved in WebKit", async (t) => {
  const ask = await openWebKit(t);
  const find = async (value) =>
    `element/${Object.values(await until(() => ask("element", { using: "css selector", value })))[0]}`;
  const headline = () =>
    until(() => ask("execute/sync", { script: 'return document.querySelector(".headline")?.textContent', args: [] }));
  const games = [
    ["#rings?state=1111&mode=play", ".taps .next", "Solved!"],
    ["#lights?board=010/110/011", ".light:has(.press)", "Solved!"],
    ["#nim?stones=12&strategy=1", '.takes .primary[aria-disabled="false"]', "You win!"],
  ];
  for (const [hash, next, ending] of games) {
    await ask("url", { url: "about:blank" });
    await ask("url", { url: PAGE + hash });
    for (let moves = 0; (await headline()) !== ending; moves++) {
      assert.ok(moves < 10, hash);
      const button = await find(next);
      const before = await headline();
      await ask(`${button}/click`);
      await until(async () => (await headline()) !== before);
    }
  }
  await ask("url", { url: `${PAGE}${TOY}` });
  await ask(`${await find("input[type=file]")}/value`, { text: SHOT });
  await find(".photo .press");
});
