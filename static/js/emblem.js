// Draws a host's icons, and the picture for a link's preview.

import { toneOf } from "./pictures.js";

/** A mask may cut away all but a circle of 80 % of an icon. */
const MASK = 0.76;
const FONT = "Alegreya, Georgia, serif";

/**
 * @param {Emblem} emblem
 * @param {Uint8Array} [bytes] The logo's.
 * @param {string} [url] Where an SVG logo is. A browser decodes one only from an address.
 * @returns {Promise<Files>}
 */
export async function drawEmblem(emblem, bytes, url) {
  const type = emblem.logo?.[1];
  const decoding = bytes && (type === "image/svg+xml" ? loaded(String(url)) : createImageBitmap(new Blob([bytes.slice()], { type })));
  // A strict policy blocks an SVG that neither the host nor the service worker has.
  const logo = await decoding?.catch(() => undefined);
  await document.fonts.load(`700 1em ${FONT}`, emblem.title).catch(() => {});
  const files = new Map();
  for (const [path, width, height] of emblem.pictures) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    paint(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), emblem, logo);
    /** @type {Blob | null} */
    const png = await new Promise((resolve) => canvas.toBlob(resolve));
    files.set(path, new Uint8Array((await png?.arrayBuffer()) ?? []));
  }
  return files;
}

/** @param {string} src */
async function loaded(src) {
  const picture = Object.assign(new Image(), { src });
  await picture.decode();
  return picture;
}

/**
 * An icon has the logo, or else the title's first letter. The preview has the title too.
 * @param {CanvasRenderingContext2D} context
 * @param {Emblem} emblem
 * @param {ImageBitmap | HTMLImageElement} [logo]
 */
function paint(context, { title, paper, ink, accent }, logo) {
  const { width, height } = context.canvas;
  // A logo on a clear ground may need the other of the two tones.
  const isLost = logo && toneOf(logo) === (parseInt(paper.slice(3, 5), 16) < 128 ? "dark" : "light");
  const [ground, words] = isLost ? [ink, paper] : [paper, ink];
  Object.assign(context, { fillStyle: ground, textAlign: "center", textBaseline: "middle", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, width, height);

  const hasTitle = width > height;
  const middle = hasTitle ? height * 0.38 : height / 2;
  if (logo) {
    const [across, down] = [logo.width || 1, logo.height || 1];
    const scale = hasTitle ? Math.min((width * 0.7) / across, (height * 0.45) / down) : (width * MASK) / Math.hypot(across, down);
    context.drawImage(logo, (width - across * scale) / 2, middle - (down * scale) / 2, across * scale, down * scale);
  } else {
    Object.assign(context, { fillStyle: accent, font: `700 ${height * 0.6}px ${FONT}` });
    context.fillText([...title][0], width / 2, middle);
  }
  if (hasTitle) {
    Object.assign(context, { fillStyle: words, font: `700 ${Math.min(84, 2200 / title.length)}px ${FONT}` });
    context.fillText(title, width / 2, height * 0.8, width * 0.92);
  }
}
