// Getting a picture from the camera, a file, a drop or the clipboard, small enough to send at once.

import { api, table } from "../api.js";
import { h } from "../ui/dom.js";

const LONG_SIDE = 1600;
const UPLOAD_PATIENCE_MS = 120_000;

/** A JPEG of at most LONG_SIDE, upright and without metadata; the original if it can't be decoded. */
async function shrink(file) {
  const address = URL.createObjectURL(file);
  try {
    const image = h("img", { src: address });
    await new Promise((resolve, reject) =>
      Object.assign(image, { onload: resolve, onerror: reject }),
    );
    const scale = Math.min(1, LONG_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
    const width = Math.round(image.naturalWidth * scale);
    const height = Math.round(image.naturalHeight * scale);
    const canvas = h("canvas", { width, height });
    const pen = canvas.getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, width, height);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, width, height);
    return (await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9))) ?? file;
  } catch {
    return file;
  } finally {
    URL.revokeObjectURL(address);
  }
}

export async function sendPhoto(method, path, file) {
  const photo = await shrink(file);
  if (photo.size > table.limits.photo_bytes) {
    const megabytes = Math.floor(table.limits.photo_bytes / 1e6);
    throw new Error(
      `That file is over the limit of ${megabytes} MB. Take an ordinary photo instead.`,
    );
  }
  return api(method, path, photo, { patience: UPLOAD_PATIENCE_MS });
}

/** A hidden file input; click() it. With `camera`, a phone opens its camera straight away. */
export function photoInput(use, { camera = false } = {}) {
  const onchange = ({ target }) => {
    const [file] = target.files;
    if (file) use(file);
    target.value = "";
  };
  return h("input", {
    type: "file",
    accept: "image/*",
    capture: camera && "environment",
    hidden: true,
    onchange,
  });
}

/** Pass on pictures dropped or pasted anywhere, for as long as `node` is on the page. */
export function catchPictures(node, use, signal) {
  const listen = (type, handle) =>
    addEventListener(type, (event) => node.isConnected && handle(event), { signal });
  listen("dragover", (event) =>
    node.classList.toggle("dragging", event.dataTransfer.types.includes("Files")),
  );
  listen("dragleave", () => node.classList.remove("dragging"));
  listen("drop", ({ dataTransfer }) => {
    node.classList.remove("dragging");
    if (dataTransfer.files.length) use(dataTransfer.files[0]);
  });
  listen("paste", (event) => {
    // Cells copied from a spreadsheet come with a picture of themselves.
    if (event.target.matches?.("textarea, input") && event.clipboardData.getData("text/plain"))
      return;
    const picture = [...event.clipboardData.files].find((file) => file.type.startsWith("image/"));
    if (picture) use(picture);
  });
}
