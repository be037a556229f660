// Draws plist atlases with cocos2d-html5, on a canvas.

import { BACKDROP, STAGE, compareAll } from "./compare.js";

/** The package's declarations leave out much of the engine. @type {any} */
const cc = Reflect.get(window, "cc");

/** @param {import("./compare.js").Job} job */
export async function run({ sheets, keys }) {
  const canvas = Object.assign(document.createElement("canvas"), { id: "stage", width: STAGE, height: STAGE });
  document.body.append(canvas);
  const config = { id: canvas.id, renderMode: cc.game.RENDER_TYPE_CANVAS, showFPS: false, frameRate: 60 };
  await new Promise((started) => cc.game.run(config, started));
  const pages = sheets.map((sheet) => sheet.replace(/plist$/, "png"));
  await new Promise((loaded) => cc.loader.load([...sheets, ...pages], loaded));
  sheets.forEach((sheet) => cc.spriteFrameCache.addSpriteFrames(sheet));
  const scene = new cc.Scene();
  cc.director.runScene(scene);

  return compareAll(keys, (key) => {
    const frame = cc.spriteFrameCache.getSpriteFrame(key);
    const sprite = new cc.Sprite(frame);
    const { width, height } = sprite;
    sprite.setPosition(sprite.anchorX * width, STAGE - (1 - sprite.anchorY) * height);
    scene.removeAllChildren();
    scene.addChild(new cc.LayerColor(cc.color(BACKDROP)));
    scene.addChild(sprite);
    cc.director.drawScene();
    const trimmed = frame.getRect().width !== width || frame.getRect().height !== height;
    return { canvas, width, height, rotated: frame.isRotated(), trimmed };
  });
}
