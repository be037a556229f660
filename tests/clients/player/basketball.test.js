// Basketball's web build, played in Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium } from "../chromium.js";
import { Project, siteOf } from "./project.js";
import { NOON, PHONE, button, open, stateOf, visitor } from "./visitor.js";

const folder = new Project("basketball").build("web");
const browser = await launchChromium();
after(() => browser.close());

test("one thumb runs with the stick while the other jumps", async (t) => {
  const context = await visitor(t, browser, folder, { ...PHONE, viewport: { width: 844, height: 390 } });
  await context.clock.install({ time: NOON });
  const page = await open(context);
  await context.clock.pauseAt(NOON + 600_000);
  // Each jump is one frame.
  const play = async (/** @type {number} */ frames) => {
    for (let frame = 0; frame < frames; frame++) await context.clock.fastForward(240);
  };
  await button(page, "Play").click();
  await play(11);
  const stick = await page.getByText("Stick").boundingBox();
  const shoot = await button(page, "Shoot").boundingBox();
  assert.ok(stick && shoot);
  const touchPoints = [
    { id: 1, x: stick.x + 20, y: stick.y + stick.height / 2 },
    { id: 2, x: shoot.x + shoot.width / 2, y: shoot.y + shoot.height / 2 },
  ];
  await (await context.newCDPSession(page)).send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await play(2);
  const [{ at, speed }] = (await stateOf(page, siteOf(folder).save_key)).athletes;
  assert.ok(at[1] > 0 && speed[0] < 0, `${at}; ${speed}`);
});

test("in Chinese, text is measured in the typeface that it is drawn in", async (t) => {
  const context = await visitor(t, browser, folder, { viewport: { width: 320, height: 240 }, locale: "zh-CN" });
  await context.addInitScript(() => {
    const canvases = (/** @type {any} */ (window).canvases = new Set());
    HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype.getContext, {
      apply: (get, canvas, args) => canvases.add(canvas) && Reflect.apply(get, canvas, args),
    });
  });
  const page = await open(context);
  const widths = await page.evaluate(() =>
    [.../** @type {any} */ (window).canvases].map((canvas) =>
      Object.assign(canvas.getContext("2d"), { font: "99px sans-serif" }).measureText("0 : 0").width),
  );
  assert.ok(widths.length > 1);
  assert.equal(new Set(widths).size, 1, `${widths}`);
});
