// Makes a photo small enough to send at once.

/**
 * A JPEG, upright and without metadata; or the file as it is, if this browser can't decode it.
 * @param {Blob} file
 * @param {number} longSide
 * @returns {Promise<Blob>}
 */
export async function shrunk(file, longSide) {
  const image = new Image();
  const address = URL.createObjectURL(file);
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: address }));
    const scale = Math.min(1, longSide / Math.max(image.naturalWidth, image.naturalHeight));
    const width = Math.round(image.naturalWidth * scale);
    const height = Math.round(image.naturalHeight * scale);
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = canvas.getContext("2d");
    if (!pen) return file;
    pen.fillStyle = "white";
    pen.fillRect(0, 0, width, height);
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, width, height);
    return await new Promise((resolve) =>
      canvas.toBlob((jpeg) => resolve(jpeg ?? file), "image/jpeg", 0.9),
    );
  } catch {
    return file;
  } finally {
    URL.revokeObjectURL(address);
  }
}
