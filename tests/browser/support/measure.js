/**
 * Runs in the page, once it has `settled` at `width`. Returns a line for each text that is cut, spills from its box or
 * lies on other text or on a board, and for a battle board that is too small to read or to touch.
 * Only the players' `names`, and what follows the first turn of an engine's line, may end in an ellipsis.
 */
export async function measure({ width, names }) {
  /** Pixels that rounding may add. */
  const SLACK = 1.5;
  /** The reader scrolls these: up and down, and sideways. */
  const SCROLLS = { y: ".scrolls, .dialog-body, .muster, .notice > div", x: ".wide-table:not([data-table='odds'] *), .preview" };
  /** These show as many whole lines as they have room for. */
  const OPTIONAL = ".latest ol, .won-names, .victory > i";
  /** These hold their words, though nothing would cut what stuck out. */
  const BOXES = "button, .primary, .secondary, .quiet, .bar, .card, .centre, .virtue-card, .tray, .margin, .side-panel, .dialog, td, th";
  /** These lie over other text on purpose. */
  const OPAQUE = ".card, .dialog .start";

  do await new Promise(requestAnimationFrame);
  while (innerWidth !== width);
  await window.settled();

  const faults = new Set();
  const root = document.documentElement;
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const isBoardPage = Boolean(document.querySelector(".board-page"));
  const remembered = (find, known = new Map()) => (key) => known.get(key) ?? known.set(key, find(key)).get(key);
  const [styleOf, boxOf] = [remembered(getComputedStyle), remembered((element) => element.getBoundingClientRect())];
  const label = (element) => `${element.localName}${[...element.classList].map((name) => `.${name}`).join("")}`;
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isSolid = ({ left, right, top, bottom }) => right - left > SLACK && bottom - top > SLACK;

  /** The elements that bound an element's words, from the inside out. */
  const boundsOf = remembered((element) => {
    const { overflowX, clipPath, textOverflow } = styleOf(element);
    const outer = element === scope ? [] : boundsOf(element.parentElement);
    if (overflowX === "visible" && clipPath === "none" && !element.matches(BOXES)) return outer;
    const bound = {
      element,
      clips: overflowX !== "visible",
      unseen: clipPath !== "none",
      abridges: textOverflow === "ellipsis",
      x: element.matches(SCROLLS.x),
      y: element.matches(SCROLLS.y),
    };
    return [bound, ...outer];
  });

  /** What shows of a line of text, if any of it does. */
  function follow(line, text, parent) {
    for (const { element, clips, abridges, x, y } of boundsOf(parent)) {
      const box = boxOf(element);
      const seen = shared(line, box);
      if (clips && !isSolid(seen) && parent.closest(OPTIONAL)) return undefined;
      // The least excess brings an ellipsis, which takes several letters.
      const isWider = Math.max(box.left - line.left, line.right - box.right) > (abridges ? 0.1 : SLACK);
      const isCutAcross = isWider && !x && !(abridges && (names.includes(text) || element.matches(".sequel")));
      const isCutDown = !y && (line.top < box.top - SLACK || line.bottom > box.bottom + SLACK);
      if (isCutAcross || isCutDown) faults.add(`“${text}” ${clips ? "is cut by" : "spills from"} ${label(element)}`);
      if (clips && !isSolid(seen)) return undefined;
      if (clips) line = seen;
    }
    if (line.left < -SLACK || line.right > width + SLACK) faults.add(`“${text}” is off the screen`);
    return line;
  }

  const lines = [];
  const [walker, range] = [document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), new Range()];
  for (let node; (node = walker.nextNode()); ) {
    const [text, parent] = [node.data.trim(), node.parentElement];
    if (!text || parent.closest("svg, textarea") || !parent.checkVisibility({ visibilityProperty: true })) continue;
    if (boundsOf(parent).some(({ unseen }) => unseen)) continue;
    range.selectNodeContents(node);
    const isSideways = width > innerHeight && parent.closest(".between .seat");
    for (const { left, right, top, bottom, width: across, height } of range.getClientRects()) {
      // The font leaves much air above and below its letters.
      const letters = isSideways
        ? { left: left + across * 0.25, right: right - across * 0.25, top, bottom }
        : { left, right, top: top + height * 0.25, bottom: top + height * 0.8 };
      const line = follow(letters, text, parent);
      if (line) lines.push({ ...line, node, text, parent, card: parent.closest(OPAQUE) });
    }
  }

  lines.sort((a, b) => a.top - b.top);
  lines.forEach((line, index) => {
    for (let next = index + 1; lines[next]?.top < line.bottom; next++) {
      const other = lines[next];
      if (line.node !== other.node && line.card === other.card && isSolid(shared(line, other))) faults.add(`“${line.text}” lies on “${other.text}”`);
    }
  });

  const board = scope.querySelector(".stage .plate, .ludus-board");
  for (const line of board ? lines : []) {
    if (!line.parent.closest(".stage, .ludus-board") && isSolid(shared(line, boxOf(board)))) faults.add(`“${line.text}” lies on the board`);
  }
  for (const card of scope.querySelectorAll(".board-page .card")) {
    const { left, right, top, bottom } = boxOf(card);
    const around = boxOf(card.parentElement);
    if (Math.max(around.left - left, right - around.right, around.top - top, bottom - around.bottom) > SLACK) faults.add(`${label(card)} leaves its board`);
  }

  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  for (const select of scope.querySelectorAll("select")) {
    if (!select.checkVisibility() || styleOf(select).fieldSizing === "content") continue;
    const { fontWeight, fontSize, fontFamily, letterSpacing, wordSpacing, paddingLeft, paddingRight } = styleOf(select);
    Object.assign(pen, { font: `${fontWeight} ${fontSize} ${fontFamily}`, letterSpacing: `${parseFloat(letterSpacing) || 0}px`, wordSpacing });
    const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    for (const { text } of select.options) if (pen.measureText(text).width > room + SLACK) faults.add(`“${text}” is cut by its select`);
  }

  if (board?.matches(".plate")) {
    const coordinates = board.querySelectorAll("text");
    const scale = board.getScreenCTM().a;
    if (coordinates.length !== 8 + 16) faults.add("the board has no coordinates");
    else if (coordinates[0].getAttribute("font-size") * scale < 8.5) faults.add("the coordinates are under 8.5 px");
    if (boxOf(scope.querySelector("[data-square]")).width < 23.9) faults.add("the squares are under 24 px");
  }
  if (root.scrollWidth > width) faults.add("the page scrolls sideways");
  if (isBoardPage && root.scrollHeight > innerHeight) faults.add("the table scrolls");
  return [...faults];
}
