// The browser decodes photos for the reader, as the phone has no Pillow.

/** Far inside iOS's limit of 4096 by 4096 pixels to a canvas, and of what the worker can hold. */
const LONGEST_SIDE = 3200;
const UNOPENED =
  "This browser can’t open that file as a picture. Take the photo again, or choose a JPEG.";

/**
 * Upright, on white, and no longer than `longSide`.
 * @param {Blob} file
 * @param {number} longSide
 */
export async function pixelsOf(file, longSide) {
  // An <img> is turned by its EXIF orientation in every browser, and in Safari it opens HEIC.
  const image = new Image();
  const address = URL.createObjectURL(file);
  const canvas = document.createElement("canvas");
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: address }));
    const { naturalWidth: width, naturalHeight: height } = image;
    const scale = Math.min(1, Math.min(longSide, LONGEST_SIDE) / Math.max(width, height));
    canvas.width = Math.ceil(width * scale);
    canvas.height = Math.ceil(height * scale);
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.fillStyle = "white";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    return pen.getImageData(0, 0, canvas.width, canvas.height);
  } catch {
    throw new Error(UNOPENED);
  } finally {
    URL.revokeObjectURL(address);
    // iOS counts a canvas against its total until it is collected, unless it is emptied.
    canvas.width = canvas.height = 0;
  }
}
