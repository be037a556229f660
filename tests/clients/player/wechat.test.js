// The WeChat builds, played against a stand-in `wx`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Project, siteOf } from "./project.js";
import { Phone } from "./wx.js";

const HOUR = 3_600_000;
const SETTINGS = `
[wechat]
ad_unit = "adunit-0123abcd"

[packages.sub.people]
files = ["atlas/characters-*"]

[packages.sub.sounds]
files = ["assets/**"]
`;

const project = new Project("restaurant");
project.edit("bistro.toml", (text) => text + SETTINGS);
const folder = project.build("wechat");
const site = siteOf(folder);

/** @param {Phone} phone */
function stateOf(phone, key = site.save_key) {
  phone.listeners.Hide();
  phone.listeners.Show();
  return JSON.parse(phone.storage.get(key) ?? "null");
}

/** @param {Phone} phone */
async function comeBackLater(phone) {
  phone.listeners.Hide();
  phone.now += 2 * HOUR;
  phone.listeners.Show();
  await phone.play(1000);
}

test("it loads by sub-package, plays with sound, can be shared, and goes on from its save", async () => {
  const phone = new Phone();
  await phone.launch(folder);
  assert.match([...phone.screen.everShown].join("\n"), /Loading “people” [1-9]\d?%/);
  assert.ok(phone.screen.pictures > 10);
  assert.equal(phone.listeners.ShareAppMessage().title, "Little Bistro");

  await phone.tap(/^Foods$/);
  await phone.tap(/^60$/);
  for (const cue of ["music", "buy"]) assert.ok(phone.heard.includes(site.files[site.sounds[cue]].url), cue);
  const { owned } = JSON.parse(phone.storage.get(site.save_key) ?? "null");
  phone.language = "zh_CN";
  await phone.launch(folder);
  assert.deepEqual(stateOf(phone).owned, owned);
  assert.ok(phone.screen.everShown.has("340") && phone.screen.everShown.has("大厅"));
  assert.deepEqual(phone.dialogs, []);
});

test("a project with no key keeps its saves when it gets a new name, and then a key", async () => {
  const [keyless, phone] = [new Project("restaurant"), new Phone()];
  /** Each build has a folder of its own, as in a fresh clone. @param {string} out @param {string} lines */
  const launch = async (out, lines) => {
    keyless.edit("bistro.toml", (text) => text.replace(/^save_key = .*\n/m, "").replace(/^name = .*/m, lines));
    keyless.build("wechat", "--out", out);
    await phone.launch(keyless.path(out));
    return () => stateOf(phone, siteOf(keyless.path(out)).save_key).owned;
  };
  const ownedNow = await launch("first", 'name = "Tiny"');
  const atFirst = ownedNow();
  await phone.tap(/^Foods$/);
  await phone.tap(/^60$/);
  const bought = ownedNow();
  assert.notDeepEqual(bought, atFirst);
  assert.deepEqual((await launch("renamed", 'name = "Grand"'))(), bought);
  assert.deepEqual((await launch("keyed", 'name = "Grand"\nsave_key = "one"'))(), bought);
  assert.deepEqual((await launch("afresh", 'name = "Grand"\nsave_key = "two"'))(), atFirst);
});

test("only an advertisement that is watched to its end doubles the offline earnings", async () => {
  const phone = new Phone();
  await phone.launch(folder);
  await comeBackLater(phone);
  const { offline } = stateOf(phone).timers;

  phone.hasAd = false;
  await phone.tap(/×2/);
  assert.match(phone.dialogs.join(), /No advertisement can be shown/);
  phone.hasAd = true;
  for (const isEnded of [false, true]) {
    assert.deepEqual(stateOf(phone).timers.offline, offline);
    await phone.tap(/×2/);
    // WeChat hides the game meanwhile.
    phone.listeners.Hide();
    phone.now += 90_000;
    phone.listeners.Show();
    phone.listeners.AdClose({ isEnded });
    await phone.play(500);
  }
  assert.deepEqual(stateOf(phone).timers.offline, { ...offline, bonus: offline.gold });
});

test("a sub-package that does not come, and full storage, each get a dialog", async () => {
  const phone = new Phone();
  phone.isOnline = false;
  await phone.launch(folder);
  assert.match(phone.dialogs.join(), /The connection was lost while loading people/);
  [phone.isOnline, phone.isFull] = [true, true];
  await phone.launch(folder);
  await phone.play(25_000, 200);
  assert.deepEqual(phone.dialogs.map((text) => text.split(",")[0]), ["Storage is full"]);
});

test("the tank battle is played with the touch button", async () => {
  const tanks = new Project("tanks").build("wechat");
  const phone = new Phone();
  await phone.launch(tanks);
  await phone.tap(/^One player$/);
  await phone.play(1000);
  await phone.tap(/^Fire$/);
  assert.ok(phone.heard.some((path) => path.includes("shoot")));
  assert.ok(stateOf(phone, siteOf(tanks).save_key).tanks.some((/** @type {any} */ it) => it.seat === 0 && it.fired_at));
});
