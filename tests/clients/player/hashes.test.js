// A game that was recorded natively goes the same way in WebAssembly.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchChromium } from "../chromium.js";
import { Project, siteOf } from "./project.js";

const browser = await launchChromium();
after(() => browser.close());

/**
 * Gives the hash at each of a recording's checks. It names nothing outside itself, so a page can run it.
 * @param {{ wasm: string, files: Record<string, string>, recording: any }} job with `wasm` in Base64
 */
async function replay({ wasm, files, recording }) {
  const { instance } = await WebAssembly.instantiate(Uint8Array.from(atob(wasm), (it) => it.charCodeAt(0)));
  const rules = /** @type {any} */ (instance.exports);
  const put = (/** @type {string} */ text) => {
    const bytes = new TextEncoder().encode(text);
    const at = rules.bistro_input(bytes.length);
    new Uint8Array(rules.memory.buffer).set(bytes, at);
  };
  const call = (/** @type {unknown} */ request) => {
    put(JSON.stringify(request));
    const at = rules.bistro_call();
    const { buffer } = rules.memory;
    const reply = new TextDecoder().decode(new Uint8Array(buffer, at + 4, new DataView(buffer).getUint32(at, true)));
    if (!reply.startsWith('{"ok"')) throw new Error(reply);
    return JSON.parse(reply).ok;
  };
  for (const [path, text] of Object.entries(files)) {
    put(path + text);
    rules.bistro_file(path.length);
  }
  call("load");
  // A recording of a scenario starts from a save.
  const { save } = recording.start;
  const game = call({ start: save ? { save: JSON.stringify(save) } : recording.start });
  const commands = [...recording.commands];
  return recording.checks.map((/** @type {[number]} */ [second]) => {
    const time = Math.min(second * 1000, recording.end);
    while (commands[0]?.[0] <= time) {
      const [at, apply] = commands.shift();
      call({ game: [game, { advance_to: at }] });
      call({ game: [game, { apply }] });
    }
    call({ game: [game, { advance_to: time }] });
    return call({ game: [game, "hash"] });
  });
}

/** @type {[string, string[]][]} */
const RUNS = [
  ["restaurant", ["--player", "regular", "--for", "2h"]],
  ["tanks", ["--for", "2m"]],
  ["fishing", ["--scenario", "snake", "--for", "30s"]],
  ["fishing", ["--scenario", "crowd", "--for", "25s"]],
  ["basketball", ["--for", "2m"]],
  ["moba", ["--for", "2m"]],
];

for (const [sample, args] of RUNS) {
  test(`${sample} ${args.join(" ")}: Node and Chromium give every hash of a native recording`, async () => {
    const project = new Project(sample);
    project.run("simulate", "--seed", "7", "--record", "run.json", ...args);
    const recording = JSON.parse(readFileSync(project.path("run.json"), "utf8"));
    const native = recording.checks.map((/** @type {string[]} */ check) => check[1]);
    assert.ok(native.length > 20 && recording.commands.length > 0);

    const folder = project.build("web");
    const paths = Object.keys(siteOf(folder).files).filter((path) => /^(config|manifest)/.test(path));
    const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, "bundle", path), "utf8")]));
    const job = { wasm: readFileSync(join(folder, "rules.wasm"), "base64"), files, recording };
    assert.deepEqual(await replay(job), native);
    assert.deepEqual(await (await browser.newPage()).evaluate(replay, job), native);
  });
}
