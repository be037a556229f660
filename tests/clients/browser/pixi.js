// Draws JSON atlases with PixiJS, in WebGL.

import { BACKDROP, STAGE, compareAll } from "./compare.js";

/** @type {typeof import("pixi.js")} */
const { Assets, Container, Sprite, WebGLRenderer, loadTextures } = Reflect.get(window, "PIXI");

/** @param {import("./compare.js").Job} job */
export async function run({ sheets, keys }) {
  const renderer = new WebGLRenderer();
  await renderer.init({ width: STAGE, height: STAGE, background: BACKDROP });
  if (loadTextures.config) loadTextures.config.preferWorkers = false;
  // The first page must bring in the others.
  /** @type {import("pixi.js").Spritesheet} */
  const first = await Assets.load(sheets[0]);

  const result = await compareAll(keys, (key) => {
    const sprite = Sprite.from(key);
    sprite.position.set(sprite.anchor.x * sprite.width, sprite.anchor.y * sprite.height);
    const stage = new Container();
    stage.addChild(sprite);
    renderer.render(stage);
    const { width, height, texture } = sprite;
    return { canvas: renderer.canvas, width, height, rotated: texture.rotate !== 0, trimmed: !!texture.trim };
  });
  const animations = [first, ...first.linkedSheets].flatMap((sheet) => Object.values(sheet.animations));
  return { ...result, animations: animations.filter((frames) => frames.every(Boolean)).length };
}
