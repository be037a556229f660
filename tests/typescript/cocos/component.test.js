// The compiled component and the manual's example, against the stand-in in `cc.js`.

const assert = require("node:assert/strict");
const { readFileSync, renameSync } = require("node:fs");
const { beforeEach, test } = require("node:test");
const cc = require("cc");
const { BistroGame } = require("./BistroGame");
const { Restaurant } = require("./Restaurant");

const { CDN, stored } = cc.standIn;
const KEY = "bistro.save";
const RealDate = Date;
let now;

beforeEach(() => {
  stored.clear();
  now = new RealDate(2026, 4, 1, 12).getTime();
  globalThis.Date = class extends RealDate {
    static now = () => now;
    constructor() {
      super(now);
    }
  };
});

/** As the engine does on a scene's first frame. */
function mount(properties = {}) {
  const node = new cc.Node();
  const bistro = Object.assign(node.addComponent(BistroGame), { wasm: { nativeUrl: "ts/rules.wasm" }, ...properties });
  const problems = [];
  node.on(BistroGame.PROBLEM, (error) => problems.push(error));
  bistro.onEnable();
  bistro.start();
  bistro.update();
  return { node, bistro, problems };
}

function play(bistro, seconds) {
  for (let frame = 0; frame < seconds * 10; frame++, now += 100) bistro.update();
}

function destroy(bistro) {
  bistro.onDisable();
  bistro.onDestroy();
  bistro.isValid = false;
}

for (const bundle of ["resources/bistro", `${CDN}/`]) {
  test(`from ${bundle}, the manual's example shows a dish that is ordered`, async () => {
    const { node, bistro, problems } = mount({ bundle });
    await node.addComponent(Restaurant).start();
    play(bistro, 30);
    const [transform, sprite] = node.children[0].components;
    assert.ok(sprite.spriteFrame.isValid && transform.size.width > 0);
    assert.deepEqual([sprite.trim, sprite.sizeMode, problems], [false, cc.Sprite.SizeMode.CUSTOM, []]);
    node.emit(cc.Node.EventType.TOUCH_END);
    assert.equal(bistro.game.state().counts.invited, 1);

    const { game } = bistro;
    destroy(bistro);
    assert.throws(() => game.state(), /freed/);
    assert.ok(!sprite.spriteFrame.isValid && sprite.spriteFrame.texture.image.refCount === 0);
  });
}

test("each frame is the one in the plist, and has the artist's size and its anchor", async () => {
  const { atlases } = await mount().bistro.load();
  const plist = readFileSync("build/atlas/characters-0.plist", "utf8");
  const frames = [...plist.matchAll(/<key>([^<]+)\.png<\/key>\s*<dict>([^]*?)<\/dict>/g)];
  for (const [, name, keys] of frames) {
    const numbers = (key) => keys.match(`${key}</key>\\s*<string>(.*?)<`)[1].match(/[-\d.]+/g).map(Number);
    const { frame, size, anchor } = atlases.sprite(name);
    assert.deepEqual(Object.values(frame.rect), numbers("textureRect"));
    assert.deepEqual(Object.values(frame.offset), numbers("spriteOffset"));
    assert.deepEqual(Object.values(anchor), numbers("anchor"));
    assert.deepEqual(Object.values(size), numbers("spriteSourceSize").map((side) => side * 2));
    assert.equal(frame.isRotate, /textureRotated<\/key>\s*<true/.test(keys));
  }
  const all = frames.map(([, name]) => atlases.sprite(name).frame);
  assert.ok(all.some((it) => it.isRotate) && all.some((it) => it.offset.y !== 0));
  const [name, keys] = Object.entries(JSON.parse(readFileSync("build/atlas/characters-0.json")).animations)[0];
  assert.deepEqual(atlases.animation(name).map((it) => `${it}.png`), keys);
});

test("in WeChat the rules come from a path inside the package, and never from an address", async (context) => {
  const { WebAssembly } = globalThis;
  context.after(() => Object.assign(globalThis, { WebAssembly, WXWebAssembly: undefined }));
  const instantiate = async (path, imports) => (await WebAssembly.instantiate(readFileSync(path), imports)).instance;
  Object.assign(globalThis, { WebAssembly: undefined, WXWebAssembly: { instantiate } });
  cc.assetManager.downloads.length = 0;
  const { game } = await mount({ bundle: CDN }).bistro.load();
  assert.equal(game.state().now, 0);
  assert.ok(cc.assetManager.downloads.every((url) => /\.(json|png)\?v=\w+$/.test(url)));
  await assert.rejects(mount({ wasm: { nativeUrl: `${CDN}/rules.wasm` } }).bistro.load(), /only from a package/);
});

test("listeners hear events in order, even of a command that one of them gives", async () => {
  const { node, bistro } = mount();
  await bistro.load();
  const heard = [];
  const stop = bistro.on("arrived", () => (stop(), bistro.apply("invite")));
  node.on(BistroGame.EVENT, ({ kind, data }) => data?.customer && heard.push(`${kind} ${data.customer}`));
  play(bistro, 1);
  assert.deepEqual(heard.slice(0, 4), ["arrived 1", "took_table 1", "set_off 1", "arrived 2"]);
});

test("it saves when it is hidden, and pays for the time away on the next visit", async () => {
  const first = mount().bistro;
  await first.load();
  play(first, 25);
  assert.equal(JSON.parse(stored.get(KEY)).now, 20_000);
  cc.game.emit(cc.Game.EVENT_HIDE);
  assert.equal(JSON.parse(stored.get(KEY)).now, 24_900);
  destroy(first);

  now += 3_600_000;
  const { bistro } = mount();
  let away;
  bistro.on("returned", ({ data }) => (away = data.away));
  await bistro.load();
  bistro.update();
  assert.deepEqual([away, bistro.game.state().now], [3_600_100, 24_900]);
});

test("a damaged save is kept aside, a newer one is left alone, and full storage is told once", async (context) => {
  for (const [save, kind, keys] of [["{", "damaged", 2], ['{"format": 3}', "newer", 1]]) {
    stored.clear();
    stored.set(KEY, save);
    const { bistro, problems } = mount();
    await bistro.load();
    play(bistro, 1);
    destroy(bistro);
    stored.delete(`${KEY}.owner`);
    assert.deepEqual([problems.map((it) => it.kind), stored.size, [...stored.values()].at(-1)], [[kind], keys, save]);
  }
  stored.clear();
  context.mock.method(cc.sys.localStorage, "setItem", () => assert.fail("full"));
  const { bistro, problems } = mount();
  await bistro.load();
  play(bistro, 30);
  assert.deepEqual(problems.map((it) => it.message), ["full"]);
});

test("the tab that opened the save last keeps it, and the other is told", async () => {
  const first = mount();
  await first.bistro.load();
  play(first.bistro, 11);
  const second = mount();
  await second.bistro.load();
  play(first.bistro, 30);
  second.bistro.apply("invite");
  destroy(second.bistro);
  const saved = stored.get(KEY);
  destroy(first.bistro);
  assert.deepEqual([first.problems.map((it) => it.kind), second.problems, stored.get(KEY)], [["elsewhere"], [], saved]);
});

test("a missing file is reported by name, and loading can be tried again", async () => {
  for (const path of ["manifest.json", "config/foods.json", "atlas/characters-0.png"]) {
    renameSync(`build/${path}`, "aside");
    const { bistro, problems } = mount();
    await assert.rejects(bistro.load(), { kind: "missing", path });
    renameSync("aside", `build/${path}`);
    assert.ok(problems.length === 1 && (await bistro.load()).game);
  }
  await assert.rejects(mount({ wasm: null }).bistro.load(), /drag rules.wasm/);
});
