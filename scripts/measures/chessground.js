// Lichess's board on a bare page, as the yardstick for taps. It is never shipped.

import { build } from "esbuild";
import { listen } from "../site/server.js";

/** The knights go out and come back. */
const MOVES = ["g1f3", "g8f6", "f3g1", "f6g8"];

const SCRIPT = `
  import { Chessground } from "@lichess-org/chessground";
  import "@lichess-org/chessground/assets/chessground.base.css";
  import "@lichess-org/chessground/assets/chessground.brown.css";
  import "@lichess-org/chessground/assets/chessground.cburnett.css";
  const dests = new Map(Object.entries({ g1: ["f3", "h3"], g8: ["f6", "h6"], f3: ["g1", "d4", "e5", "g5", "h4"], f6: ["g8", "d5", "e4", "g4", "h5"] }));
  const after = () => board.set({ movable: { dests } });
  const board = Chessground(document.querySelector("div"), { movable: { free: false, color: "both", dests, events: { after } } });`;

export async function serveChessground() {
  const { outputFiles } = await build({ stdin: { contents: SCRIPT, resolveDir: "." }, bundle: true, minify: true, write: false, outdir: "." });
  const [script, styles] = outputFiles.map(({ text }) => text);
  const body = `<!doctype html><meta name="viewport" content="width=device-width"><style>${styles}</style>
    <body style="margin:0"><div style="width:90vmin;height:90vmin"></div><script>${script}</script>`;
  return listen(async () => ({ status: 200, headers: { "content-type": "text/html" }, body }), 0);
}

/**
 * Where to tap for so many taps, two to a move.
 * @param {import("@playwright/test").Page} page
 * @param {number} count
 */
export async function chessTaps(page, count) {
  const { x, y, width } = await page.locator("cg-board").evaluate((board) => board.getBoundingClientRect().toJSON());
  const squares = MOVES.flatMap((move) => [move.slice(0, 2), move.slice(2)]);
  return Array.from({ length: count }, (_, tap) => {
    const [file, rank] = squares[tap % squares.length];
    return { x: x + ((file.charCodeAt(0) - 96.5) * width) / 8, y: y + ((8.5 - Number(rank)) * width) / 8 };
  });
}
