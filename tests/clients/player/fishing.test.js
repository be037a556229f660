// The fishing game's web build, played in Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "../chromium.js";
import { Project, siteOf } from "./project.js";
import { NOON, PHONE, button, open, stateOf, visitor } from "./visitor.js";

const folder = new Project("fishing").build("web");
const key = siteOf(folder).save_key;
const browser = await launchChromium();
after(() => browser.close());

test("on an upright phone the stick steers, and so does a finger on the water", async (t) => {
  const context = await visitor(t, browser, folder, PHONE);
  await context.clock.install({ time: NOON });
  const page = await open(context);
  await button(page, "Play").click();
  await button(page, "Pause").waitFor();
  await context.clock.pauseAt(NOON + 600_000);
  const session = await context.newCDPSession(page);
  const hold = async (/** @type {number} */ x, /** @type {number} */ y) => {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    // Each jump is one frame.
    for (let frame = 0; frame < 3; frame++) await context.clock.fastForward(200);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await context.clock.fastForward(20);
    return (await stateOf(page, key)).swimmers[0].facing;
  };
  const stick = await page.getByText("Stick", { exact: true }).boundingBox();
  const pause = await button(page, "Pause").boundingBox();
  assert.ok(stick && pause);
  assert.deepEqual(await hold(stick.x + 20, stick.y + stick.height / 2), [-1000, 0]);
  const [across, down] = await hold(pause.x - 20, pause.y);
  assert.ok(across > 0 && down > 0);
});
