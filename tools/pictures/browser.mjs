// Prints one picture of a page as a PNG: `node browser.mjs NAME LANGUAGE`.

import { pathToFileURL } from "node:url";
import { launchChromium } from "../../tests/clients/chromium.js";
import { ENVIRONMENT, Project } from "../../tests/clients/player/project.js";
import { NOON, PHONE, button, host, open } from "../../tests/clients/player/visitor.js";

const [name, locale] = process.argv.slice(2);
ENVIRONMENT.BISTRO_LANG = locale;
const browser = await launchChromium();
/** @type {(() => void)[]} */
const stops = [];

/** @type {Record<string, () => Promise<Buffer>>} */
const SCENES = {
  async phone() {
    const viewport = { width: 390, height: 720 };
    const context = await browser.newContext({ ...PHONE, viewport, deviceScaleFactor: 1.25, locale });
    await host(context, new Project("restaurant").build("web"));
    await context.clock.install({ time: NOON });
    const page = await open(context);
    await context.clock.pauseAt(NOON + 30_000);
    for (let frame = 0; frame < 80; frame++) await context.clock.fastForward(500);
    return page.screenshot();
  },

  async together() {
    const { address } = await new Project("tanks").serve({ after: (stop) => stops.push(stop) });
    const visit = async (/** @type {string} */ url) => {
      const page = await browser.newPage({ viewport: { width: 900, height: 620 }, locale });
      await page.goto(url);
      return page;
    };
    const page = await visit(address);
    await button(page, /^(Play together|联机对战)$/).click();
    await visit(await page.getByLabel(/Link to this match|本局的链接/).inputValue());
    await page.getByText(/^(Guest|玩家)$/).waitFor();
    await page.mouse.move(0, 0);
    return page.screenshot();
  },

  async report() {
    const project = new Project("restaurant");
    project.run("simulate", "--for", "2h", "--runs", "20", "--report", "report.html");
    const page = await browser.newPage({ viewport: { width: 960, height: 1300 }, locale });
    await page.goto(pathToFileURL(project.path("report.html")).href);
    return page.screenshot();
  },
};

try {
  process.stdout.write(await SCENES[name]());
} finally {
  stops.forEach((stop) => stop());
  await browser.close();
}
