// Measures how fast a page catches up on a two-minute match, and the longest that it stops answering.
//
//     npm ci --prefix tests/clients
//     BISTRO=target/release/bistro node benches/together.mjs [SAMPLE…]
//
// It needs Chromium, and two minutes for each game: the match is really played, and then reloaded.

import { launchChromium } from "../tests/clients/chromium.js";
import { Project } from "../tests/clients/player/project.js";
import { DESKTOP, button } from "../tests/clients/player/visitor.js";

const [SECONDS, TARGET, RELOADS] = [120, 100, 5];
/** The changes that keep a match from ending sooner, and keys to press. */
const GAMES = {
  tanks: { long: ["stages.*.lives=99", "stages.*.base_armour=99"], keys: ["KeyW", "KeyA", "KeyS", "KeyD", "Space"] },
  basketball: { long: ["settings.points_to_win=99"], keys: ["KeyW", "KeyA", "KeyS", "KeyD", "KeyE"] },
};

/** Runs in the page: times it from the first of the relay's ticks until the page says that it is here. */
function timeCatchingUp() {
  const page = /** @type {any} */ (window);
  page.caughtUp = new Promise((resolve) => {
    let [began, ticks, longest] = [0, 0, 0];
    new PerformanceObserver((list) => {
      for (const task of list.getEntries()) if (began && task.startTime >= began) longest = Math.max(longest, task.duration);
    }).observe({ type: "longtask" });
    page.WebSocket = class extends WebSocket {
      /** @param {string} url */
      constructor(url) {
        super(url);
        this.addEventListener("message", ({ data }) => {
          page.ticks = JSON.parse(data).ticks?.total ?? page.ticks;
          if (!began && page.ticks) [began, ticks] = [performance.now(), page.ticks];
        });
      }
      /** @param {string} text */
      send(text) {
        super.send(text);
        const time = performance.now() - began;
        if (began && JSON.parse(text).here) setTimeout(() => resolve({ time, seconds: ticks / 60, longest }), 100);
      }
    };
  });
}

/** @param {keyof typeof GAMES} sample */
async function measure(sample) {
  const { long, keys } = GAMES[sample];
  const changes = long.flatMap((change) => ["--set", change]);
  const { server, address } = await new Project(sample).serve({ after: (stop) => process.on("exit", stop) }, "0", ...changes);
  const page = await browser.newPage({ ...DESKTOP, locale: "en-US" });
  await page.addInitScript(timeCatchingUp);
  await page.goto(address);
  await button(page, "Play together").click();
  await button(page, "Start").click();
  // Nothing is measured yet, and a small window is cheap to paint.
  await page.setViewportSize({ width: 160, height: 120 });
  while (await page.evaluate(`!(window.ticks >= ${SECONDS * 60})`)) {
    if (await button(page, "Play again").isVisible()) throw new Error("the match ended too soon");
    await page.keyboard.press(keys[Math.floor(Math.random() * keys.length)], { delay: 100 });
  }
  await page.setViewportSize(DESKTOP.viewport);
  const runs = [];
  while (runs.length < RELOADS) {
    await page.reload();
    runs.push(await page.evaluate("window.caughtUp"));
  }
  const { time, seconds } = runs.sort((a, b) => a.time - b.time)[RELOADS >> 1];
  const [speed, longest] = [Math.round((1000 * seconds) / time), Math.max(...runs.map((run) => run.longest))];
  console.log(`${sample}: ${Math.round(seconds)} s in ${Math.round(time)} ms, ${speed}× real time; the target is ${TARGET}×`);
  console.log(`  its longest task: ${longest ? Math.round(longest) : "under 50"} ms`);
  await page.close();
  server.kill();
}

const browser = await launchChromium();
try {
  const asked = process.argv.slice(2);
  for (const sample of /** @type {(keyof typeof GAMES)[]} */ (Object.keys(GAMES))) {
    if (asked.length === 0 || asked.includes(sample)) await measure(sample);
  }
} finally {
  await browser.close();
}
