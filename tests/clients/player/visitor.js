// Someone with a browser, who visits a web build that lies under a path of a static host.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { PATIENCE } from "./until.js";

/** No server listens here: the browser's requests are answered from the disk. */
export const ADDRESS = "http://localhost/games/ours/";
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1100, height: 640 } };
/** Noon, so that a test's hours do not cross into another day. */
export const NOON = Date.UTC(2030, 5, 1, 12);

/** @typedef {import("playwright-core").Page} Page */

/**
 * A browser profile that is closed with the test, which fails if a page has thrown or asked another host.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").Browser} browser
 * @param {string | undefined} folder the build, unless a real server has it
 * @param {import("playwright-core").BrowserContextOptions} [device]
 */
export async function visitor(test, browser, folder, device = DESKTOP) {
  const context = await browser.newContext({ locale: "en-US", timezoneId: "UTC", ...device });
  /** @type {unknown[]} */
  const faults = [];
  context.setDefaultTimeout(PATIENCE);
  context.on("weberror", (error) => faults.push(error.error()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (folder) await host(context, folder, (url) => faults.push(url));
  return context;
}

/**
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} folder
 * @param {(url: string) => void} [onStray] is told of a request for anything outside the folder
 */
export function host(context, folder, onStray) {
  return context.route("**/*", (route) => {
    const url = route.request().url();
    if (!url.startsWith(ADDRESS)) {
      onStray?.(url);
      return route.abort();
    }
    const file = join(folder, decodeURIComponent(url.slice(ADDRESS.length).split("?")[0]) || "index.html");
    return existsSync(file) ? route.fulfill({ path: file }) : route.fulfill({ status: 404 });
  });
}

/** A new tab, once the game shows in it. @param {import("playwright-core").BrowserContext} context */
export async function open(context, address = ADDRESS) {
  const page = await context.newPage();
  await page.goto(address);
  await page.locator("#regions button").first().waitFor();
  return page;
}

/** @param {Page} page @param {string | RegExp} name */
export function button(page, name) {
  return page.getByRole("button", { name, exact: true }).first();
}

/** Waits for a message. @param {Page} page @param {string} text */
export async function message(page, text) {
  const card = page.getByRole("alert").filter({ hasText: text });
  await card.waitFor();
  return card;
}

/** @param {Page} page */
export async function gold(page) {
  return Number((await page.getByText(/^Gold: /).textContent())?.replace(/\D/g, ""));
}

/** As when the player goes to another tab, or comes back. @param {Page} page @param {boolean} isHidden */
export function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

/** Closing alone would not wait for the last save, which could then land under the next tab. @param {Page} page */
export async function leave(page) {
  await setHidden(page, true);
  await page.close();
}

/** The game as it is now, by the save that hiding it writes. @param {Page} page @param {string} key */
export async function stateOf(page, key) {
  await setHidden(page, true);
  const save = await page.evaluate((key) => localStorage.getItem(key), key);
  await setHidden(page, false);
  return JSON.parse(save ?? "null");
}
