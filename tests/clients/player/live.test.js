// A page that `bistro serve` keeps up to date.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { after, test } from "node:test";
import { launchChromium } from "../chromium.js";
import { Project } from "./project.js";
import { until } from "./until.js";
import { button, message, open, visitor } from "./visitor.js";

const browser = await launchChromium();
after(() => browser.close());

/** @param {Project} project @param {string} name */
function renameRoom(project, name) {
  project.edit("rooms/stage1.json", (json) => json.replace(/"name": ".*"/, `"name": ${JSON.stringify(name)}`));
}

test("a running game takes each change, shows errors, and outlasts the server, with no reload", async (t) => {
  const project = new Project("tanks");
  const { server, address } = await project.serve(t);
  const page = await open(await visitor(t, browser, undefined), address);
  await button(page, "One player").click();
  await button(page, "Menu").waitFor();
  /** @type {string[]} */
  const fetched = [];
  page.on("request", (request) => fetched.push(new URL(request.url()).pathname));

  renameRoom(project, "<b>Yard</b>");
  await page.getByText("Stage 1: <b>Yard</b>").waitFor();
  assert.deepEqual(fetched.splice(0).sort(), ["/bundle/config/world.json", "/bundle/manifest.json"]);
  assert.ok(await button(page, "Menu").isVisible(), "the battle goes on");

  const redPixels = () =>
    page.evaluate(() => {
      const data = document.querySelector("canvas")?.getContext("2d")?.getImageData(130, 20, 600, 600).data ?? [];
      return data.filter((red, at) => at % 4 === 0 && red > 180 && data[at + 2] < 110).length;
    });
  const withBricks = await redPixels();
  copyFileSync(project.path("art/ground/steel.png"), project.path("art/ground/brick.png"));
  await until("the bricks look like steel", async () => (await redPixels()) < withBricks / 4);
  assert.ok(fetched.every((path) => /ground-0|manifest/.test(path)), `${fetched}`);

  project.edit("rooms/stage1.json", (json) => `${json}<i>`);
  const card = await message(page, "The project has errors");
  assert.match((await card.textContent()) ?? "", /stage1\.json/);
  project.edit("rooms/stage1.json", (json) => json.replace("<i>", ""));
  await card.waitFor({ state: "detached" });

  server.kill();
  const lost = await message(page, "The connection to Bistro is lost");
  renameRoom(project, "Quay");
  await project.serve(t, new URL(address).port);
  await page.getByText("Stage 1: Quay").waitFor();
  await lost.waitFor({ state: "detached" });
  assert.ok(!fetched.includes("/"));
});

test("a project that starts with errors shows them, and plays once they are mended", async (t) => {
  const project = new Project("tanks");
  project.edit("rooms/stage1.json", (json) => `${json}<i>`);
  const { address } = await project.serve(t);
  const page = await (await visitor(t, browser, undefined)).newPage();
  await page.goto(address);
  await message(page, "will start once they are mended");
  project.edit("rooms/stage1.json", (json) => json.replace("<i>", ""));
  await button(page, "One player").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
});
