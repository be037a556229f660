// Matches between real pages, each of which reaches `bistro serve` through a bad network of its own.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "../chromium.js";
import { Project } from "./project.js";
import { Proxy } from "./proxy.js";
import { until } from "./until.js";
import { button, message, setHidden, visitor } from "./visitor.js";

const GAMES = /** @type {const} */ (["tanks", "basketball"]);
const SHORT = ["--set", "settings.time_limit_seconds=12"];
/** Small, since this browser paints with no graphics card. */
const SMALL = { viewport: { width: 320, height: 240 } };

const browser = await launchChromium();
after(() => browser.close());

/** @typedef {import("node:test").TestContext} Test */

/** Somebody with a browser and a network of their own. @param {Test} t @param {string} address */
async function person(t, address) {
  const [proxy, context] = [await Proxy.start(t, address), await visitor(t, browser, undefined, SMALL)];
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

/** Two people in a match that has begun. @param {Test} t @param {(typeof GAMES)[number]} sample */
async function beginMatch(t, sample) {
  const project = new Project(sample);
  const { address } = await project.serve(t, "0", ...SHORT);
  const host = await person(t, address);
  await button(host.page, "Play together").click();
  const link = host.page.getByLabel("Link to this match");
  const guest = await person(t, await link.inputValue());
  await guest.page.getByText("Waiting for player 1 to start").waitFor();
  await host.page.getByText("Player 2", { exact: true }).waitFor();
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

for (const game of GAMES) {
  test(`${game}: after a cut link, a hidden tab, an edit and a reload, both end with one hash`, async (t) => {
    const { project, address, host, guest, hearOfGuest } = await beginMatch(t, game);
    const saves = () => host.page.evaluate(() => Object.entries(localStorage).filter(([key]) => !key.includes("match")));
    const solo = await saves();
    assert.ok(solo.some(([, text]) => text.includes(`"game": "${game}"`)));
    await host.page.keyboard.down("ArrowLeft");
    await guest.page.keyboard.down("ArrowLeft");
    await hearOfGuest((act) => act.gives);

    await setHidden(guest.page, true);
    await hearOfGuest((act) => act === "left");
    await setHidden(guest.page, false);
    await hearOfGuest((act) => act === "returned");

    guest.proxy.cut();
    await hearOfGuest((act) => act === "left");
    // With nobody there the match waits, so that on a slow machine it does not end too soon.
    await setHidden(host.page, true);
    await guest.page.getByText("The connection is lost").waitFor();
    guest.proxy.mend();
    await hearOfGuest((act) => act === "returned");
    guest.proxy.silence();
    await hearOfGuest((act) => act === "left");
    await hearOfGuest((act) => act === "returned");

    await setHidden(guest.page, true);
    project.edit("bistro.toml", (text) => text.replace(/^name = .*/m, 'name = "Edited"'));
    await until("the edit is served", async () => (await (await fetch(`${address}player.json`)).text()).includes("Edited"));
    await guest.page.reload();
    await hearOfGuest((act) => act === "returned");
    assert.notEqual(await guest.page.title(), "Edited");
    await setHidden(host.page, false);

    const hashes = await Promise.all([host, guest].map(({ page }) => page.getByText(/^Hash \w{16}$/).textContent()));
    assert.equal(hashes[0], hashes[1]);
    assert.equal(host.heard.state.difference, null);
    assert.deepEqual(await saves(), solo);

    await Promise.all([host, guest].map(({ page }) => button(page, "Play again").click()));
    await guest.page.getByText(/^Player \d$/).waitFor();
    assert.equal(await guest.page.title(), "Edited");
  });

  test(`${game}: a planted difference is caught within two seconds, and replay names its field`, async (t) => {
    const { project, host, guest } = await beginMatch(t, game);
    // The guest alone is told that the host's command was the host's leaving.
    guest.proxy.tamper = (text) => text.replace(/\{"gives":"(\\.|[^"])*"\}/g, (act) => '"left"'.padEnd(act.length));
    await host.page.keyboard.down("ArrowLeft");
    const cards = await Promise.all([host, guest].map(({ page }) => message(page, "Both recordings are kept")));

    const [planted] = host.heard.acts.find((act) => act[2].gives) ?? [NaN];
    assert.ok(host.heard.state.difference.second <= planted / 60 + 2);
    t.diagnostic(`the relay stopped ${((host.heard.until - planted) / 60).toFixed(2)} s after the planted tick`);
    const [, ...args] = ((await cards[1].locator("pre").textContent()) ?? "").split(" ");
    const replayed = JSON.parse(project.runFailing(...args, "--format", "json"));
    assert.equal(replayed.second, Math.ceil(planted / 60));
    assert.ok(replayed.fields.includes("seats"), replayed.fields);
  });
}
