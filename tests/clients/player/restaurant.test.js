// The restaurant's web build, played in Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "../chromium.js";
import { Project, siteOf } from "./project.js";
import { until } from "./until.js";
import { NOON, PHONE, button, gold, leave, open, setHidden, stateOf, visitor } from "./visitor.js";

const HOUR = 3_600_000;
const folder = new Project("restaurant").build("web");
const key = siteOf(folder).save_key;
const browser = await launchChromium();
after(() => browser.close());

test("a first visit on a phone collects, buys and claims, and is paid on coming back", async (t) => {
  const context = await visitor(t, browser, folder, PHONE);
  await context.clock.install({ time: NOON });
  let page = await open(context);
  assert.equal(await page.title(), "Little Bistro");
  assert.equal(await gold(page), 400);

  await button(page, "Foods").tap();
  await button(page, /^Buy /).tap();
  await until("the dish is paid for", async () => (await gold(page)) < 400);
  await button(page, "Back to the restaurant").tap();

  const [before, pile] = [await gold(page), button(page, /^Collect /)];
  const playUntil = (/** @type {import("playwright-core").Locator} */ sign) =>
    until(`${sign} shows`, () => context.clock.fastForward(50_000).then(() => sign.isVisible()));
  await playUntil(pile);
  await pile.tap({ force: true });
  await until("the gold lands", async () => (await gold(page)) > before);

  await playUntil(page.getByText("Achievements: something to claim"));
  await button(page, "Achievements").tap();
  await button(page, /^Claim /).tap();
  await until("the award is paid", async () => (await gold(page)) > 5000);

  const left = await stateOf(page, key);
  await leave(page);
  await context.clock.setSystemTime(NOON + 26 * HOUR);
  page = await open(context);
  await page.getByText("Welcome back").waitFor();
  assert.equal(await button(page, "Invite").count(), 0, "the dialog covers it");
  await button(page, "Continue").tap();
  assert.ok((await gold(page)) > 5000);
  const back = await stateOf(page, key);
  assert.deepEqual(back.owned, left.owned);
  assert.ok(back.timers.offline.gold > 0 && back.timers.offline.away > 25 * HOUR);
  assert.equal(back.day.date, left.day.date + 1);
});

test("a tab that is hidden for seconds plays them, and for hours is paid", async (t) => {
  const context = await visitor(t, browser, folder);
  await context.clock.install({ time: NOON });
  const page = await open(context);
  const hideFor = async (/** @type {number} */ time) => {
    await setHidden(page, true);
    await context.clock.fastForward(time);
    await setHidden(page, false);
    return stateOf(page, key);
  };
  const soon = await hideFor(20_000);
  assert.ok(soon.now >= 20_000 && !soon.timers.offline);
  const later = await hideFor(2 * HOUR);
  assert.ok(later.now < HOUR && later.timers.offline.away >= 2 * HOUR);
  await page.getByText("Welcome back").waitFor();
});

test("on a desktop the mouse drags and scrolls, the keyboard presses, and the game fits the window", async (t) => {
  const page = await open(await visitor(t, browser, folder));
  await page.mouse.move(680, 300);
  await page.mouse.down();
  await page.mouse.move(420, 300, { steps: 4 });
  await page.mouse.up();
  await button(page, "Room: Theatre").waitFor();

  await button(page, "Foods").press("Enter");
  const rows = page.getByRole("button", { name: /^Buy / });
  const first = await rows.first().textContent();
  await rows.first().hover();
  await page.mouse.wheel(0, 400);
  await until("the list scrolls", async () => !(await rows.allTextContents()).includes(first ?? ""));

  await page.setViewportSize({ width: 320, height: 480 });
  await until("it is laid out again", async () => {
    const box = await button(page, "Foods").boundingBox();
    return box && box.x + box.width < 320 && box.y + box.height <= 480;
  });
});

test("the game and the project's own text are in the player's language", async (t) => {
  const page = await open(await visitor(t, browser, folder, { ...PHONE, locale: "zh-TW" }));
  await button(page, "房间：大厅").waitFor();
  assert.equal(await page.getAttribute("html", "lang"), "zh-CN");
});

test("sound waits for a touch, follows events, and stays off once it is turned off", async (t) => {
  const context = await visitor(t, browser, folder);
  await context.addInitScript(() => {
    const [{ start }, { play }] = [AudioBufferSourceNode.prototype, HTMLMediaElement.prototype];
    AudioBufferSourceNode.prototype.start = function () {
      console.log("effect");
      start.call(this);
    };
    HTMLMediaElement.prototype.play = function () {
      console.log(this.loop ? "music" : "music that ends");
      return play.call(this);
    };
  });
  /** @type {string[]} */
  const heard = [];
  context.on("console", (line) => heard.push(line.text()));
  let page = await open(context);
  await button(page, "Turn the sound off").waitFor();
  assert.equal(heard.length, 0);
  await button(page, "Foods").click();
  await button(page, /^Buy /).click();
  await until("both are heard", () => heard.includes("music") && heard.includes("effect"));

  await button(page, "Turn the sound off").click();
  await button(page, "Turn the sound on").waitFor();
  await leave(page);
  heard.length = 0;
  page = await open(context);
  const before = await gold(page);
  await button(page, "Foods").click();
  await button(page, /^Buy /).click();
  await until("the dish is paid for", async () => (await gold(page)) < before);
  assert.equal(heard.length, 0);
});
