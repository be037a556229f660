// The lane battle's web build, played in Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "../chromium.js";
import { Project, siteOf } from "./project.js";
import { NOON, PHONE, button, open, stateOf, visitor } from "./visitor.js";

const CELL = 12_288;
const folder = new Project("moba").build("web");
const key = siteOf(folder).save_key;
const browser = await launchChromium();
after(() => browser.close());

/** A battle whose clock only the test moves. @param {import("playwright-core").BrowserContext} context */
async function startAsWarden(context) {
  await context.clock.install({ time: NOON });
  const page = await open(context);
  await button(page, "Blue Warden").click();
  await button(page, "Start").click();
  await button(page, "Shop").waitFor();
  await context.clock.pauseAt(NOON + 600_000);
  // Each jump is one frame.
  const play = async (/** @type {number} */ frames) => {
    for (let frame = 0; frame < frames; frame++) await context.clock.fastForward(240);
  };
  const hero = async () => (await stateOf(page, key)).fighters[1];
  await play(2);
  return { page, play, hero };
}

test("one thumb steers with the stick while the other casts", async (t) => {
  const context = await visitor(t, browser, folder, { ...PHONE, viewport: { width: 844, height: 390 } });
  const { page, play, hero } = await startAsWarden(context);
  const before = await hero();
  const [stick, skill] = [await page.getByText("Stick").boundingBox(), await button(page, "2").boundingBox()];
  assert.ok(stick && skill);
  const touchPoints = [
    { id: 1, x: stick.x + stick.width - 20, y: stick.y + stick.height / 2 },
    { id: 2, x: skill.x + skill.width / 2, y: skill.y + skill.height / 2 },
  ];
  await (await context.newCDPSession(page)).send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await play(5);
  const now = await hero();
  assert.ok(now.at[0] > before.at[0] + CELL && now.ready_at[1] > 0);
});

test("a click on the middle of the small map sends the hero to the river", async (t) => {
  const { page, play, hero } = await startAsWarden(await visitor(t, browser, folder));
  const map = await page.getByText("Small map").boundingBox();
  assert.ok(map);
  await page.mouse.click(map.x + map.width / 2, map.y + map.height / 2);
  await play(34);
  assert.ok(Math.abs((await hero()).at[0] / CELL - 27.5) < 1.5);
});
