// The updater against mirrors on this machine's loopback that serve real bundles, badly.
// OLD_BUNDLE has version 1; NEW_BUNDLE has version 2, and differs in foods and skins.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { test, type TestContext } from "node:test";

import { decodeUtf8, type Host, type Manifest, type Options, Updater } from "./updater";

const OLD = process.env["OLD_BUNDLE"] ?? "";
const NEW = process.env["NEW_BUNDLE"] ?? "";
const [FOODS, SKINS] = ["config/foods.json", "config/skins.json"];

/** Answers a request in place of the honest mirror, or returns false to leave it to that. */
type Fault = (path: string, body: Buffer, response: ServerResponse) => unknown;

const on =
  (only: string, fault: Fault): Fault =>
  (path, body, response) =>
    path === only && fault(path, body, response);
const corrupt: Fault = (_, body, response) => response.end(Buffer.alloc(body.length, "x"));
const silent: Fault = () => true;
const cutOff: Fault = (_, body, response) => {
  response.writeHead(200, { "content-length": body.length });
  response.write(body.subarray(0, body.length >> 1), () => response.destroy());
  return true;
};

async function mirror(t: TestContext, bundle: string, fault: Fault = () => false) {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    const path = decodeURIComponent((request.url ?? "").slice(1).replace(/\?.*/, ""));
    const body = readFileSync(join(bundle, path));
    asked.push(path);
    if (!fault(path, body, response)) response.end(body);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, asked };
}

/** A player's phone, which keeps its storage from one update to the next. */
class Phone {
  stored = new Map<string, Uint8Array>();
  writesLeft = Infinity;

  updater(mirrors: { url: string }[], options: Partial<Options> = {}): Updater {
    const host: Host = {
      fetch: async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer()),
      md5: (bytes) => createHash("md5").update(bytes).digest("hex"),
      storage: {
        read: async (key) => this.stored.get(key),
        remove: async (key) => void this.stored.delete(key),
        write: async (key, bytes) => {
          if (this.writesLeft-- <= 0) throw new Error("the disk is full");
          this.stored.set(key, bytes);
        },
      },
    };
    return new Updater(host, { mirrors: mirrors.map(({ url }) => url), ...options });
  }

  static async withOldVersion(t: TestContext): Promise<Phone> {
    const phone = new Phone();
    await phone.updater([await mirror(t, OLD)]).update();
    await phone.assertHolds(OLD);
    return phone;
  }

  async assertHolds(bundle: string): Promise<void> {
    const manifest = manifestOf(bundle);
    const updater = this.updater([]);
    assert.deepEqual(await updater.current(), manifest);
    for (const { path } of manifest.files) {
      assert.deepEqual(await updater.read(path), new Uint8Array(readFileSync(join(bundle, path))), path);
    }
  }
}

function manifestOf(bundle: string): Manifest {
  return JSON.parse(decodeUtf8(readFileSync(join(bundle, "manifest.json"))));
}

test("a stale mirror is passed over, and only what changed is fetched", async (t) => {
  const phone = await Phone.withOldVersion(t);
  const [stale, fresh] = [await mirror(t, OLD), await mirror(t, NEW)];
  const result = await phone.updater([stale, fresh]).update();
  assert.deepEqual(result, { status: "updated", version: 2, fetched: [FOODS, SKINS] });
  assert.deepEqual([stale.asked, fresh.asked.sort()], [["manifest.json"], [FOODS, SKINS, "manifest.json"]]);
  await phone.assertHolds(NEW);
  assert.equal(phone.stored.size, new Set(manifestOf(NEW).files.map((file) => file.md5)).size + 1);
});

test("it never goes back to a lower version", async (t) => {
  const phone = new Phone();
  await phone.updater([await mirror(t, NEW)]).update();
  assert.deepEqual(await phone.updater([await mirror(t, OLD)]).update(), { status: "current", version: 2 });
});

for (const [name, fault] of Object.entries({ corrupt, "cut off": cutOff, "never sent": silent })) {
  for (const path of [FOODS, "manifest.json"]) {
    test(`${path}, ${name}, comes from another mirror`, async (t) => {
      const phone = await Phone.withOldVersion(t);
      const mirrors = [await mirror(t, NEW, on(path, fault)), await mirror(t, NEW)];
      assert.equal((await phone.updater(mirrors, { timeoutMs: 2000 }).update()).status, "updated");
      await phone.assertHolds(NEW);
    });
  }
}

test("with no good copy the old version stays whole, and the next try resumes", async (t) => {
  const phone = await Phone.withOldVersion(t);
  const bad = [await mirror(t, NEW, on(SKINS, corrupt)), await mirror(t, OLD)];
  const failed = await phone.updater(bad, { parallel: 1 }).update();
  assert.ok(failed.status === "failed" && failed.version === 1 && failed.reasons.join().includes(SKINS));
  await phone.assertHolds(OLD);
  const resumed = await phone.updater([await mirror(t, NEW)]).update();
  assert.deepEqual(resumed, { status: "updated", version: 2, fetched: [SKINS] });
});

test("storage that fails at any write leaves the old version whole", async (t) => {
  for (const writes of [0, 1, 2]) {
    const phone = await Phone.withOldVersion(t);
    phone.writesLeft = writes;
    assert.equal((await phone.updater([await mirror(t, NEW)]).update()).status, "failed");
    await phone.assertHolds(OLD);
  }
});

test("files that ship inside the game are not fetched", async (t) => {
  const updater = new Phone().updater([await mirror(t, NEW)], { builtIn: manifestOf(OLD) });
  assert.deepEqual(await updater.update(), { status: "updated", version: 2, fetched: [FOODS, SKINS] });
  assert.equal(await updater.read("config/world.json"), undefined);
});

test("remote files are fetched once, even for the version that ships inside the game", async (t) => {
  const builtIn = manifestOf(NEW);
  builtIn.files = builtIn.files.map((file) => (file.path === FOODS ? { ...file, package: "remote" } : file));
  const updater = new Phone().updater([await mirror(t, NEW)], { builtIn });
  assert.deepEqual(await updater.update(), { status: "updated", version: 2, fetched: [FOODS] });
  assert.deepEqual(await updater.read(FOODS), new Uint8Array(readFileSync(join(NEW, FOODS))));
  assert.equal((await updater.update()).status, "current");
});

test("a manifest of a newer format, or with a path that leaves the bundle, is refused", async (t) => {
  const changes: [string, string][] = [
    ['"format":1', '"format":3'],
    [FOODS, "../foods.json"],
  ];
  for (const [old, changed] of changes) {
    const altered: Fault = (_, __, response) => response.end(JSON.stringify(manifestOf(NEW)).replace(old, changed));
    const only = await mirror(t, NEW, on("manifest.json", altered));
    assert.equal((await new Phone().updater([only]).update()).status, "failed");
    assert.deepEqual(only.asked, ["manifest.json"]);
  }
});
