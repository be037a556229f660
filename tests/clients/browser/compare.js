// Compares what an engine draws for each frame with what the browser draws for its source image.

/** @typedef {{ sheets: string[], keys: string[] }} Job */

/**
 * A frame as an engine drew it, from the top left of `canvas`, over `BACKDROP`.
 * @typedef {object} Drawing
 * @property {HTMLCanvasElement} canvas
 * @property {number} width
 * @property {number} height
 * @property {boolean} rotated
 * @property {boolean} trimmed
 */

export const STAGE = 256;
export const BACKDROP = "#408060";

/** @param {CanvasImageSource} picture */
function pixelsOf(picture) {
  const context = new OffscreenCanvas(STAGE, STAGE).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser has no canvas");
  context.fillStyle = BACKDROP;
  context.fillRect(0, 0, STAGE, STAGE);
  context.drawImage(picture, 0, 0);
  return context.getImageData(0, 0, STAGE, STAGE).data;
}

/** @param {string[]} keys @param {(key: string) => Drawing} draw */
export async function compareAll(keys, draw) {
  const result = { frames: 0, rotated: 0, trimmed: 0, wrong: /** @type {string[]} */ ([]) };
  for (const key of keys) {
    const file = await fetch(`/sprites/${encodeURI(key)}`);
    const source = await createImageBitmap(await file.blob(), { colorSpaceConversion: "none" });
    const drawing = draw(key);
    const [drawn, expected] = [pixelsOf(drawing.canvas), pixelsOf(source)];
    // Blending a translucent pixel rounds differently on a canvas and in WebGL.
    const matches = drawn.every((value, index) => Math.abs(value - expected[index]) <= 1);
    const sameSize = drawing.width === source.width && drawing.height === source.height;
    if (!matches || !sameSize) result.wrong.push(key);
    result.frames += 1;
    result.rotated += Number(drawing.rotated);
    result.trimmed += Number(drawing.trimmed);
  }
  return result;
}
