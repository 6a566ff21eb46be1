// What only a browser can tell of a host's picture, or do with it.

/** The side of the square on which a picture is sampled. */
const SAMPLE = 96;
/** In pixels. It is enough for a gallery's screen. */
const LONGEST_SIDE = 2400;

/**
 * Whether this browser can show it. A strict policy would not let an `<img>` try a file from the disk.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} type
 */
export async function isPicture(bytes, type) {
  if (type !== "image/svg+xml") {
    return createImageBitmap(new Blob([bytes], { type })).then(
      (bitmap) => (bitmap.close(), true),
      () => false,
    );
  }
  // That policy would report each style, even in a document that is never shown.
  const parsed = new DOMParser().parseFromString(new TextDecoder().decode(bytes).replaceAll("style", "inert"), type);
  return parsed.documentElement instanceof SVGSVGElement && !parsed.querySelector("parsererror");
}

/**
 * Scales a picture down until its file has at most so many bytes. Rejects if it cannot be read.
 * @type {Cloister["shrink"]}
 */
export async function shrink(bytes, type, most) {
  const picture = await createImageBitmap(new Blob([bytes], { type }));
  for (let scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height)); ; scale *= 0.8) {
    const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, 0, 0, canvas.width, canvas.height);
    const file = await canvas.convertToBlob({ type, quality: 0.85 });
    if (file.size <= most) return new Uint8Array(await file.arrayBuffer());
  }
}

/**
 * Sets `data-tone` for `edition.css`.
 * @param {HTMLImageElement} picture
 */
export function markTone(picture) {
  const tone = toneOf(picture);
  if (tone) picture.dataset.tone = tone;
}

/**
 * A picture's colour where it meets a clear ground.
 * @param {CanvasImageSource} picture
 * @returns {"dark" | "light" | undefined}
 */
export function toneOf(picture) {
  const canvas = Object.assign(document.createElement("canvas"), { width: SAMPLE, height: SAMPLE });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  let pixels;
  try {
    context.drawImage(picture, 0, 0, SAMPLE, SAMPLE);
    pixels = context.getImageData(0, 0, SAMPLE, SAMPLE).data;
  } catch {
    return undefined; // Some browsers will not give up an SVG's pixels.
  }
  let lightness = 0;
  for (let at = 4; at < pixels.length; at += 4) {
    const [red, green, blue, opacity] = pixels.subarray(at, at + 4);
    lightness += Math.max(0, opacity - pixels[at - 1]) * (0.3 * red + 0.59 * green + 0.11 * blue - 128);
  }
  if (!lightness) return undefined;
  return lightness < 0 ? "dark" : "light";
}
