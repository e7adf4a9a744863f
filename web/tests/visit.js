// Opens the built page from disk in Chromium, and works it as a person would.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { CHROMIUM_OPTIONS, PAGE } from "./paths.js";

/** The window of a small phone, set to English. */
export const PHONE = { locale: "en-GB", viewport: { width: 360, height: 740 } };
/** The milliseconds for which a test waits for the page. */
export const TIMEOUT = 20_000;

export const browser = await chromium.launch(CHROMIUM_OPTIONS);
after(() => browser.close());

/** Every test also fails on a console error, or a request that leaves the page. */
export function visit(name, hash, body, options = {}) {
  test(name, async (test) => {
    const context = await browser.newContext({ ...PHONE, ...options });
    test.after(() => context.close());
    const page = await context.newPage();
    page.setDefaultTimeout(TIMEOUT);
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(PAGE) || faults.push(request.url()),
    );
    await page.goto(PAGE + hash);
    await body(page);
    assert.ok(
      await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
      "the page scrolls sideways",
    );
    assert.deepEqual(faults, []);
  });
}

export const says = (page, text) => page.locator(".verdict").filter({ hasText: text }).waitFor();
export const click = (page, name) =>
  page
    .getByRole("button", { name, exact: typeof name === "string" })
    .first()
    .click();
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
export const hashOf = (page) => page.evaluate(() => location.hash);

export const edit = (page) => click(page, "Edit the board");
export const play = (page) => click(page, "Show the presses");
export const goHome = (page) => page.getByRole("link", { name: "alloff" }).click();
export const moveIs = (page, text) => page.locator(".next-move").filter({ hasText: text }).waitFor();

/** Waits until the page has drawn all that it was about to. */
export const settled = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** Asserts that each of some things lies whole on the screen, and not under its bar. */
export async function assertInView(page, ...locators) {
  await Promise.all(locators.map((locator) => locator.waitFor()));
  await settled(page);
  const bar = await page.locator("header").boundingBox();
  const screen = page.viewportSize();
  for (const locator of locators) {
    const { x, y, width, height } = await locator.boundingBox();
    const isInView = x >= 0 && x + width <= screen.width && y >= bar.height - 1 && y + height <= screen.height + 1;
    assert.ok(isInView, `${locator} lies from ${y} to ${y + height}, in a screen of ${screen.height}`);
  }
}

export async function type(page, name, text) {
  await page.getByRole("textbox", { name, exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

/** Clicks a marked button until none is left, and checks that each click takes one press off. */
export async function followMarks(page) {
  await page.locator(".mark.press").first().waitFor();
  for (let left = Number(await page.locator(".headline b").textContent()); left > 0; left--) {
    await says(page, new RegExp(`^${left} press`));
    await page.locator("button:has(.mark.press)").first().click();
  }
  await says(page, "Solved!");
}
