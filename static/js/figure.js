// Saves a drawing on the page as a file that needs neither the page's style sheet nor its ornaments.
// A strict policy lets no image be made from an SVG's text, so the PNG is painted from the same shapes.

import { fromBase64 } from "./folders.js";

/**
 * @typedef {object} Shape
 * @property {DOMMatrix} matrix
 * @property {Record<string, string>} paint SVG's presentation attributes.
 * @property {string} [path]
 * @property {string} [text] It stands at the origin.
 */

/** @typedef {{ width: number, height: number, shapes: Shape[] }} Figure */

const SVG = "http://www.w3.org/2000/svg";
/** Each with the value that need not be written. */
const PAINT = {
  fill: "",
  "fill-opacity": "1",
  "fill-rule": "nonzero",
  stroke: "none",
  "stroke-width": "1",
  "stroke-opacity": "1",
  "stroke-dasharray": "none",
  "stroke-linecap": "butt",
  "stroke-linejoin": "miter",
};
const TYPE = { "font-size": "", "font-weight": "400", "font-style": "normal", "text-anchor": "start" };
/** Drawing programs read no embedded font. Times is everywhere, is about as narrow as ours, and has lining figures. */
const FONTS = "'Times New Roman', Times, 'Liberation Serif', serif";
const MARGIN = 12;
const PNG_WIDTH = 2400;

/**
 * @param {Element} element
 * @param {Record<string, string>} properties
 */
function paintOf(element, properties) {
  const style = getComputedStyle(element);
  const values = Object.keys(properties).map((name) => [name, style.getPropertyValue(name).replaceAll("px", "")]);
  return Object.fromEntries(values.filter(([name, value]) => value !== properties[name]));
}

/** @param {SVGGraphicsElement} element */
function pathOf(element) {
  const { x, y, width, height } = element.getBBox();
  if (element.localName === "rect") return `M${x} ${y}h${width}v${height}h${-width}Z`;
  const arc = `a${width / 2} ${height / 2} 0 1 0`;
  return element.getAttribute("d") ?? `M${x} ${y + height / 2}${arc} ${width} 0${arc} ${-width} 0Z`;
}

/**
 * @param {Element} element
 * @param {Element} root
 * @returns {number}
 */
function opacityOf(element, root) {
  const outer = element === root || !element.parentElement ? 1 : opacityOf(element.parentElement, root);
  return outer * Number(getComputedStyle(element).opacity);
}

/**
 * What a `<use>` draws cannot be inspected, so each gives way to a copy of its ornament.
 * @param {SVGSVGElement} svg
 */
function expandUses(svg) {
  for (let use; (use = svg.querySelector("use")); ) {
    const group = document.createElementNS(SVG, "g");
    for (const { name, value } of use.attributes) group.setAttribute(name, value);
    const style = getComputedStyle(use);
    for (const name of Object.keys(PAINT)) group.setAttribute(name, style.getPropertyValue(name));
    const ornament = document.querySelector(`.sprite ${use.getAttribute("href")}`);
    if (ornament) group.append(ornament.cloneNode(true));
    use.replaceWith(group);
  }
}

/**
 * @param {SVGSVGElement} original
 * @returns {Figure}
 */
function trace(original) {
  const svg = /** @type {SVGSVGElement} */ (original.cloneNode(true));
  original.after(svg);
  expandUses(svg);
  const { x, y, width, height } = svg.viewBox.baseVal;
  const toFigure = new DOMMatrix().translate(MARGIN - x, MARGIN - y).multiply(svg.getScreenCTM()?.inverse());
  const elements = /** @type {NodeListOf<SVGGraphicsElement>} */ (svg.querySelectorAll("path, rect, circle, text"));
  const shapes = [...elements].flatMap((element) => {
    const paint = paintOf(element, PAINT);
    if (getComputedStyle(element).display === "none" || (paint.fill === "none" && !paint.stroke)) return [];
    const opacity = opacityOf(element, svg);
    if (opacity < 1) paint.opacity = String(opacity);
    const matrix = toFigure.multiply(element.getScreenCTM() ?? undefined);
    if (element.localName !== "text") return [{ matrix, paint, path: pathOf(element) }];
    const text = { matrix: matrix.translate(Number(element.getAttribute("x")), Number(element.getAttribute("y"))), text: element.textContent };
    // A stroke on words is a halo, which lies behind them.
    const halo = paint.stroke ? [{ ...text, paint: { ...paint, ...paintOf(element, TYPE) } }] : [];
    return /** @type {Shape[]} */ ([...halo, { ...text, paint: { ...paint, ...paintOf(element, TYPE), stroke: "none" } }]);
  });
  svg.remove();
  return { width: width + 2 * MARGIN, height: height + 2 * MARGIN, shapes };
}

/** @param {Record<string, string>} paint */
const fontOf = (paint) => `${paint["font-style"] ?? ""} ${paint["font-weight"] ?? ""} ${paint["font-size"]}px ${FONTS}`;

/**
 * The marks of direction that are still in force at the end of a line, which the next line must repeat.
 * @param {string} line
 */
function openIsolates(line) {
  const marks = line.match(/[\u2066-\u2069]/g) ?? [];
  return [...marks].reduce((open, mark) => (mark === "\u2069" ? open.slice(0, -1) : open + mark), "");
}

/**
 * @param {Figure} figure
 * @param {string} caption
 * @param {CanvasRenderingContext2D} pen
 * @returns {Figure}
 */
function captioned({ width, height, shapes }, caption, pen) {
  const size = Math.round(Math.max(14, width / 38));
  const paint = { fill: "#000", "font-size": String(size), "font-weight": "500", "text-anchor": "middle" };
  pen.font = fontOf(paint);
  /** @type {string[]} */
  const lines = [];
  for (const paragraph of caption.trim().split("\n").filter(Boolean)) {
    lines.push("");
    for (const word of paragraph.split(/[ \p{Cc}]+/u)) {
      const longer = `${lines.at(-1)} ${word}`.trim();
      // There is room to spare for a wider typeface.
      if (pen.measureText(longer).width < 0.86 * width || longer === word) lines[lines.length - 1] = longer;
      else lines.push(openIsolates(lines[lines.length - 1]) + word);
    }
  }
  const baseline = (/** @type {number} */ line) => height + size * (1 + 1.25 * line);
  const words = lines.map((text, line) => ({ matrix: new DOMMatrix().translate(width / 2, baseline(line)), paint, text }));
  return { width, height: lines.length > 0 ? Math.ceil(baseline(lines.length - 1) + size * 0.8) : height, shapes: [...shapes, ...words] };
}

/**
 * @param {Figure} figure
 * @param {string} title
 */
function asSvg({ width, height, shapes }, title) {
  const file = document.implementation.createDocument(SVG, "svg");
  /** @type {(element: Element, attributes: object) => Element} */
  const withAttributes = (element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  };
  /** @type {(name: string, attributes: object, text?: string) => void} */
  const add = (name, attributes, text = "") => {
    const element = withAttributes(file.createElementNS(SVG, name), attributes);
    file.documentElement.append(Object.assign(element, { textContent: text }), "\n");
  };
  withAttributes(file.documentElement, { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "font-family": FONTS });
  add("title", {}, title.replace(/\p{Cc}/gu, " "));
  add("rect", { width, height, fill: "#fff" });
  for (const { matrix, paint, path, text } of shapes) {
    const transform = `matrix(${[matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f].map((value) => Number(value.toFixed(3))).join(" ")})`;
    if (path === undefined) add("text", { transform, ...paint }, text);
    else add("path", { d: path, transform, ...paint });
  }
  return new Blob([`<?xml version="1.0" encoding="UTF-8"?>\n`, new XMLSerializer().serializeToString(file)], { type: "image/svg+xml" });
}

/**
 * @param {Figure} figure
 * @param {CanvasRenderingContext2D} pen
 */
function asPng({ width, height, shapes }, pen) {
  const scale = PNG_WIDTH / Math.max(width, height / 1.5);
  Object.assign(pen.canvas, { width: width * scale, height: height * scale });
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  for (const { matrix, paint: own, path, text = "" } of shapes) {
    const paint = /** @type {Record<string, string>} */ ({ ...PAINT, ...TYPE, opacity: "1", ...own });
    pen.setTransform(new DOMMatrix().scale(scale).multiply(matrix));
    pen.setLineDash(paint["stroke-dasharray"].split(",").map(Number).filter(Number.isFinite));
    Object.assign(pen, {
      fillStyle: paint.fill,
      strokeStyle: paint.stroke,
      lineWidth: Number(paint["stroke-width"]),
      lineCap: paint["stroke-linecap"],
      lineJoin: paint["stroke-linejoin"],
      font: fontOf(paint),
      direction: "ltr",
      textRendering: "geometricPrecision",
      textAlign: paint["text-anchor"].replace("middle", "center"),
    });
    for (const way of /** @type {const} */ (["fill", "stroke"]).filter((way) => paint[way] !== "none")) {
      pen.globalAlpha = Number(paint.opacity) * Number(paint[`${way}-opacity`]);
      if (path === undefined) pen[`${way}Text`](text, 0, 0);
      else if (way === "fill") pen.fill(new Path2D(path), /** @type {CanvasFillRule} */ (paint["fill-rule"]));
      else pen.stroke(new Path2D(path));
    }
  }
  // `toBlob` waits for the page to be idle, which can take seconds.
  return new Blob([fromBase64(pen.canvas.toDataURL().split(",")[1])], { type: "image/png" });
}

/** @type {Cloister["saveFigure"]} */
export function saveFigure(paper, caption, name, format) {
  const [svg, pen] = [paper.querySelector("svg"), document.createElement("canvas").getContext("2d")];
  if (!svg || !pen) return;
  const figure = captioned(trace(svg), caption, pen);
  const href = URL.createObjectURL(format === "SVG" ? asSvg(figure, caption) : asPng(figure, pen));
  Object.assign(document.createElement("a"), { href, download: `${name}.${format.toLowerCase()}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
