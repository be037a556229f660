// Packs a folder with free-tex-packer-core in its best mode, for benches/atlas.py to compare with.
//
//     node peer-pack.js FOLDER OUT

import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

/** @type {{ packAsync(images: object[], options: object): Promise<{ name: string, buffer: Buffer }[]> }} */
const { packAsync } = createRequire(import.meta.url)("free-tex-packer-core");

const [folder, out] = process.argv.slice(2);
const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".png"));
const images = paths.sort().map((path) => ({ path, contents: readFileSync(join(folder, path)) }));
const files = await packAsync(images, {
  packer: "OptimalPacker",
  exporter: "JsonHash",
  width: 2048,
  height: 2048,
  // It pads each side of a sprite, so this is a gap of 2.
  padding: 1,
  allowRotation: true,
  allowTrim: true,
  detectIdentical: true,
});
mkdirSync(out, { recursive: true });
for (const { name, buffer } of files) writeFileSync(join(out, name), buffer);
