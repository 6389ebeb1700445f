// The browser decodes photos for the reader, as the phone has no Pillow.
// A photo's pixels are 48 MB or more, and the browser is slow to collect what it takes for
// garbage. So nothing here is an <img>, whose pixels are cached, and nothing large is left behind.

import { free } from "./memory.js";

/** Rows drawn at once. A canvas so low is far inside iOS's limit of 16 megapixels. */
const BAND = 32;

/** The browser can't decode the file. */
export class Unopened extends Error {}

/**
 * Gives the photo from the top down, as RGBA: upright, on white, and no longer than `longSide`.
 * @param {Blob} file
 * @param {number} longSide
 * @param {(rows: ImageData, top: number, height: number) => void} take
 */
export async function decode(file, longSide, take) {
  const whole = await createImageBitmap(file).catch(() => Promise.reject(new Unopened()));
  const longest = Math.max(whole.width, whole.height);
  const scale = Math.min(1, longSide / longest);
  const [width, height] = [whole.width, whole.height].map((side) => Math.ceil(side * scale));
  // Plain drawing skips pixels if it more than halves a picture, so a band is halved in steps.
  const halvings = Math.floor(-Math.log2(scale));
  const pens = Array.from({ length: halvings + 1 }, (_, step) =>
    penFor(width << (halvings - step), BAND << (halvings - step)),
  );
  try {
    const [first, last] = [pens[0], pens[halvings]];
    for (let top = 0; top < height; top += BAND) {
      first.fillRect(0, 0, first.canvas.width, first.canvas.height);
      first.drawImage(whole, 0, -top << halvings, width << halvings, height << halvings);
      for (const [step, pen] of pens.slice(1).entries()) {
        pen.drawImage(pens[step].canvas, 0, 0, pen.canvas.width, pen.canvas.height);
      }
      const rows = last.getImageData(0, 0, width, Math.min(BAND, height - top));
      take(rows, top, height);
      free(rows.data.buffer);
    }
  } finally {
    whole.close();
    // iOS counts a canvas against its total until it is collected, unless it is emptied.
    for (const { canvas } of pens) canvas.width = canvas.height = 0;
  }
}

/**
 * @param {number} width
 * @param {number} height
 */
function penFor(width, height) {
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Unopened();
  pen.fillStyle = "white";
  return pen;
}
