// Matches between real pages, each of which reaches `bistro serve` through a bad network of its own.

import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { after, describe, test } from "node:test";
import { launchChromium } from "../chromium.js";
import { Project } from "./project.js";
import { BadNetwork } from "./proxy.js";
import { until } from "./until.js";
import { button, message, setHidden, visitor } from "./visitor.js";

/** Small, since this browser paints with no graphics card. */
const SMALL = { viewport: { width: 320, height: 240 } };

const browser = await launchChromium();
after(() => browser.close());

/** @typedef {import("node:test").TestContext} Test */
/** @typedef {"tanks" | "basketball"} Sample */

/** Somebody with a browser and a network of their own. @param {Test} t @param {string} address */
async function person(t, address) {
  const [proxy, context] = [await BadNetwork.start(t, address), await visitor(t, browser, undefined, SMALL)];
  await context.addInitScript(() => {
    window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 100);
  });
  const page = await context.newPage();
  /** What the relay has told the page. */
  const heard = { until: 0, acts: /** @type {[number, number, any][]} */ ([]), state: /** @type {any} */ (undefined) };
  page.on("websocket", (socket) => {
    socket.on("framereceived", ({ payload }) => {
      const { ticks, state } = JSON.parse(String(payload));
      Object.assign(heard, ticks && { until: ticks.until }, state && { state });
      heard.acts.push(...(ticks?.acts ?? []));
    });
  });
  await page.goto(proxy.through(address));
  return { page, proxy, heard };
}

/** Two people in a match that has begun. @param {Test} t @param {Sample} sample @param {string[]} flags */
async function beginMatch(t, sample, ...flags) {
  const project = new Project(sample);
  const { address } = await project.serve(t, "0", ...flags);
  const host = await person(t, address);
  await button(host.page, "Play together").click();
  const link = host.page.getByLabel("Link to this match");
  const guest = await person(t, await link.inputValue());
  await guest.page.getByText("Waiting for the host to start").waitFor();
  await host.page.getByText("Guest", { exact: true }).waitFor();
  await button(host.page, "Start").click();
  await until("the countdown ends", () => guest.heard.until > 1);
  /** Waits until the host has heard that of the guest's seat. @param {(act: any) => boolean} isWanted */
  const hearOfGuest = async (isWanted) => {
    const isGuests = (/** @type {[number, number, any]} */ act) => act[1] === guest.heard.state.seat && isWanted(act[2]);
    await until(`the host hears ${isWanted}`, () => host.heard.acts.some(isGuests));
    host.heard.acts.splice(0, host.heard.acts.findIndex(isGuests) + 1);
  };
  return { project, address, host, guest, hearOfGuest };
}

/** Presses keys at random, and gives the last hash. @param {import("playwright-core").Page} page */
async function steerToTheEnd(page) {
  const hash = page.getByText(/^Hash \w{16}$/);
  await until("the match ends", async () => {
    await page.keyboard.press(["KeyW", "KeyA", "KeyS", "KeyD", "Space"][randomInt(5)], { delay: 300 });
    return hash.isVisible();
  });
  return hash.textContent();
}

/** @param {Test} t @param {Sample} game */
async function playToTheEnd(t, game) {
  const { project, address, host, guest, hearOfGuest } = await beginMatch(t, game, "--set", "settings.time_limit_seconds=14");
  const saves = () => host.page.evaluate(() => Object.entries(localStorage).filter(([key]) => !key.includes("match")));
  const solo = await saves();
  assert.ok(solo.some(([, text]) => text.includes(`"game": "${game}"`)));
  await Promise.all([host, guest].map(({ page }) => page.keyboard.down("ArrowLeft")));
  await hearOfGuest((act) => act.gives);
  const hearLeaveAndReturn = async () => {
    for (const wanted of ["left", "returned"]) await hearOfGuest((act) => act === wanted);
  };

  // With nobody there the match waits, so that on a slow machine it does not end too soon.
  await setHidden(host.page, true);
  guest.proxy.cut();
  await guest.page.getByText("The connection is lost").waitFor();
  guest.proxy.mend();
  await hearLeaveAndReturn();
  guest.proxy.silence();
  await hearLeaveAndReturn();

  await setHidden(guest.page, true);
  await until("both are away", () => host.heard.state.people.every((/** @type {any} */ it) => !it.is_here));
  project.edit("bistro.toml", (text) => text.replace(/^name = .*/m, 'name = "Edited"'));
  await until("the edit is served", async () => (await (await fetch(`${address}player.json`)).text()).includes("Edited"));
  await guest.page.reload();
  await hearLeaveAndReturn();
  assert.notEqual(await guest.page.title(), "Edited");

  await setHidden(host.page, false);
  const [hash, otherHash] = await Promise.all([host, guest].map(({ page }) => steerToTheEnd(page)));
  assert.equal(hash, otherHash);
  assert.equal(host.heard.state.difference, null);
  assert.deepEqual(await saves(), solo);

  await Promise.all([host, guest].map(({ page }) => button(page, "Play again").click()));
  await guest.page.getByText(/^(Host|Guest)$/).waitFor();
  assert.equal(await guest.page.title(), "Edited");
}

/** @param {Test} t @param {Sample} game */
async function plantDifference(t, game) {
  const { project, host, guest } = await beginMatch(t, game);
  const hostsCommand = () => guest.heard.acts.findLast(([, seat, act]) => seat === 0 && act.gives)?.[2].gives;
  await host.page.keyboard.down("ArrowLeft");
  await until("the guest hears the host's command", hostsCommand);

  // The guest alone is told that the host's next command was the host's leaving.
  guest.proxy.tamper = (text) => text.replace(/(?<=,0,)\{"gives":"(\\.|[^"])*"\}/g, (act) => '"left"'.padEnd(act.length));
  await host.page.keyboard.up("ArrowLeft");
  const cards = await Promise.all([host, guest].map(({ page }) => message(page, "Both recordings are kept")));
  const [planted] = host.heard.acts.findLast((act) => act[2].gives) ?? [NaN];
  assert.ok(host.heard.state.difference.second <= planted / 60 + 2);
  t.diagnostic(`the relay stopped ${((host.heard.until - planted) / 60).toFixed(2)} s after the planted tick`);

  const files = ((await cards[1].locator("pre").textContent()) ?? "").split(" ").slice(2);
  const replayed = JSON.parse(project.runFailing("replay", ...files, "--format", "json"));
  assert.equal(replayed.second, Math.ceil(planted / 60));
  assert.ok(replayed.fields.includes("seats"), replayed.fields);
  files.forEach((file) => project.run("replay", file));
}

describe("two pages", { concurrency: 2 }, () => {
  const games = /** @type {Sample[]} */ (["tanks", "basketball"]);
  for (const game of games) {
    test(`${game}: after a cut link, a silent one, an edit and a reload, both end with one hash`, (t) => playToTheEnd(t, game));
  }
  for (const game of games) {
    test(`${game}: a planted difference is caught within two seconds, and replay names its field`, (t) => plantDifference(t, game));
  }
});
