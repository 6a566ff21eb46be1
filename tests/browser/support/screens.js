// Every screen of the site, each at its fullest. A screen is an address, and selectors of what to press there.
// A selector paired with a text is typed into.

import { readFileSync } from "node:fs";

/** As long as a name may be. The last has no place to break. */
export const NAMES = [
  "Maximiliane Wilhelmine von Hohenzollern",
  "Bartholomew Montgomery-Featherstonehaugh",
  "Wolfeschlegelsteinhausenbergerdorffwelch",
];

/** The address that opens a record. */
function opening(tags, turns) {
  const head = Object.entries(tags).flatMap(([tag, values]) => [values].flat().map((value) => `[${tag} "${value}"]`));
  return `#/open?record=${Buffer.from(`${head.join("\n")}\n\n${turns}\n_`).toString("base64url")}`;
}

const ludus = (tags, throws) => opening({ Game: "ludus", Computer: "none", Seed: 1, ...tags }, throws);
/** Virtues won, already held, and short of vowels or of a consonant. */
const THROWS = "123M 136M 246B 556M 455B 123M 345B 236M 145B 136B 566M 136M";
const SPINS = "Pax Fides Perseverantia Longanimitas Misericordia Perseverantia";

const vectors = readFileSync("tests/vectors/games.jsonl", "utf8").trim().split("\n").map((line) => JSON.parse(line));
const shortest = (wanted) => vectors.filter(wanted).sort((a, b) => a.turns.length - b.turns.length)[0];
const ransomed = shortest(({ turns }) => turns.includes("pay"));

/** A game of the vectors, up to the first match of `until`. */
function battle({ rules, victory, position, turns }, tags, until = /$/) {
  const played = turns.slice(0, turns.search(until));
  return opening({ Game: "rithmomachia", Rules: rules, Victory: victory, Position: position, Opponent: "human", ...tags }, played);
}

/** The first position of the vectors, once Even has taken 18 pieces and Odd five. */
function routed() {
  const [even, odd] = vectors[0].position.split("/").map((army) => army.split(","));
  const taken = (pieces) => pieces.map((piece) => piece.replace(/[a-h]\d+$/, ""));
  return [even.slice(0, -5), odd.slice(18), taken(odd.slice(0, 18)), taken(even.slice(-5)), "even"].join("/");
}
const named = { Even: NAMES[0], Odd: NAMES[1] };

export const OPTIONS = ".bar .end > button:last-child";
const CLOSE = ".dialog-head button";
const item = (icon) => [OPTIONS, `.menu button:has([href="#icon-${icon}"])`];

const square = ludus({ Players: 2, Computer: 2 }, THROWS);
const crowd = ludus({ Players: 30, Player: NAMES }, THROWS);
const melee = battle(shortest(({ victory, result }) => victory.startsWith("liteque") && result !== "draw"), named, /(?<=x\w+) [^x]*x\w+$/);
const blundered = opening({ Victory: "corpore-1", Position: "S45g2,C2a1/C5g13/-/-/even" }, "a1-a2 g13-g12xg2");
const study = "#/study?example=modern-hunt&turn=12";
/** It stands in the menu only where the page has no room for it. */
const studyTool = (icon) => [study, OPTIONS, `button:has([href="#icon-${icon}"])`];
const skirmish = "#/rithmomachia?victory=praestantissima&position=forward";

export const BOARD_SCREENS = {
  "the square board at its start": ["#/ludus"],
  "the square board against the computer": [square],
  "the square board with long names": [ludus({ Players: 2, Player: NAMES.slice(1), Mode: "pips" }, "136 123 556 136")],
  "the square board with 30 players": [crowd],
  "the square board's winner": [ludus({ Players: 2, Ending: "noon-6" }, THROWS)],
  "three winners with long names": [ludus({ Players: 4, Player: NAMES, Mode: "pips", Ending: "noon-1" }, "126 135 234 123")],
  "the square board, looking back": [square, ...item("first"), ".history button", CLOSE],
  "a virtue to find": ["#/ludus?seed=3&judge=1", ".primary", ".candidates button:nth-child(2)"],
  "a virtue to spell": ["#/ludus?seed=3&judge=1&players=3", ".primary", ".candidates button:nth-child(1)"],
  "the round board at its start": ["#/ludus?mode=pointer&players=5"],
  "the round board with long names": [ludus({ Players: 2, Player: NAMES.slice(1), Mode: "pointer" }, SPINS)],
  "the round board's winner": [ludus({ Players: 2, Computer: 1, Mode: "pointer", Ending: "noon-3" }, SPINS)],
  "a battle at its start": ["#/rithmomachia"],
  "a battle for a triumph": [skirmish],
  "a battle with long names, after a loss": [melee],
  "a capture to find": ["#/rithmomachia?coach=find&rules=modern&position=forward&victory=corpore-8"],
  "a battle won by prisoners": [battle(shortest(({ victory, result }) => victory.startsWith("liteque") && result !== "draw"), { ...named, Opponent: 1 })],
  "a day's puzzle": ["#/daily?day=2026-09-23"],
  "a study of a piece": ["#/rithmomachia?rules=modern&position=forward&victory=corpore-8&coach=1", '[data-square="h13"]'],
  "a turn with two captures": [opening({ Rules: "modern", Position: "forward", Victory: "corpore-8", Opponent: "human" }, "h4-g7")],
  "a battle face to face": ["#/rithmomachia?table=1&victory=bonis-160"],
  "a battle, looking back": [melee, ...item("list"), "dialog [data-ply]", CLOSE],
  "the offer of a draw": [opening({ Opponent: "human", ...named }, "f4-f5 even-offers-draw")],
  "a demand for ransom": [battle(ransomed, named, / pay/)],
  "a battle with many prisoners": [battle({ rules: "smith-eaton", victory: "corpore-24", position: routed(), turns: "" }, { Opponent: 1 })],
  "a triumph": [battle(shortest(({ turns, victory }) => victory === "major" && turns.endsWith("triumph")), named)],
  "a lesson": ["#/learn/assault"],
  "a lesson with prisoners": ["#/learn/victories?step=5"],
  "a puzzle": ["#/puzzles", ".tokens a"],
  "a lesson as homework": ["#/homework?tasks=fulke-prisoners,moving&task=1"],
  "setting up a position": ["#/editor"],
  "a new study": ["#/study?rules=fulke&victory=magna"],
  "a study at a fork, with the engine": ["#/study?example=hunt&turn=21&engine=1"],
  "a review": [battle(shortest(({ result }) => result !== "draw"), {}), 'a[href^="#/study"]'],
  "a second try": [blundered.replace("open?", "study?review=1&turn=1&"), ".choices .primary"],
};

/** Each of these has a menu, and the walk opens every dialog that the menu offers. */
export const MENUS = { "Ludus Regularis": crowd, Rithmomachia: skirmish };

export const OTHER_DIALOGS = {
  "the ways to play a friend": ["#/", ".newcomers button"],
  "a keepsake": [ludus({ Players: 2, Player: NAMES.slice(1), Ending: "noon-6" }, THROWS), ".crown .secondary"],
  "the settings": ["#/", ".settings"],
  "how to play the round board": ["#/ludus?mode=pointer", ...item("help")],
  "the turns of a battle": [melee, ...item("list")],
  "the menu of a study": [study, OPTIONS],
  "a comment": studyTool("speech"),
  "a cropped figure": [...studyTool("picture"), ".figure-choices .segments + .segments button:last-child"],
  "sharing a study": studyTool("share"),
  "the uses of a position": studyTool("hint"),
  "the annotated games": studyTool("book"),
  "the key to the marks": ["#/rithmomachia?rules=fulke&coach=1", 'button:has([href="#icon-eye"])'],
  "how to play with leaps": ["#/rithmomachia?rules=modern", ...item("help")],
  "the invitation to a live battle": ["#/rithmomachia?opponent=live", ".invitation .qr"],
  "the gathering of a live table": ["#/ludus?opponent=live", ".invitation .qr"],
  "the private link to a seat": ["#/rithmomachia?opponent=live", ".room-tools button"],
  "resigning with a long name": [melee, ...item("flag")],
};

const homework = (name) => readFileSync(`tests/fixtures/homework-1/${name}.txt`, "utf8").trim();
const setting = homework("link").replace("#/", "#/teach/");
const signed = (tasks) => [`#/homework?tasks=${tasks}&task=1`, [".naming input", NAMES[2]], ".naming button"];

export const CLASS_SCREENS = {
  "setting homework": [setting],
  "a package": [setting, ".segments button:last-child"],
  "a pupil's tasks": [homework("link")],
  "the worksheet on the odds": signed("worksheet-ludus"),
  "the worksheet on numbers": signed("worksheet-rithmomachia"),
  "a prediction as homework": ["#/homework?tasks=predict-points&task=1"],
  "a pupil's receipt": ["#/homework?tasks=predict-points&task=1", ".guesses button", ".primary", [".naming input", NAMES[2]], ".naming button"],
  "a class's receipts": ["#/teach/receipts", ["textarea", homework("mail")]],
  "a prediction of a number": ["#/virtues/perseverantia?predict=1"],
  "predictions that were made": ["#/odds/throws?predict=1", ".guesses button", ".guesses button"],
  "a class's projector": ["#/live/class", ".invitation .qr"],
  "pasted throws": ["#/odds/game?game=pasted", ["textarea", "Name\tRed\tWhite\tBlue\tSum\nAnn\t1\t3\t6\t10\nBob\t2\t4\t5\t11"]],
  "a class list in doubt": ["#/teach/ludus/worksheet", "details summary", ["textarea", "Élève\nAda\nBen\nCy"]],
};

/** The saved games are those that the boards have left. */
export const PAGES = `
  / /games /open /embed /nowhere /study /rules/ludus /rules/rithmomachia /learn /puzzles /history /print
  /games/ladder /about /accessibility /counts /rules/rithmomachia/fulke /editor?position=start /learn/ransom?step=3 /daily
  /numbers?piece=even-T20 /numbers?piece=odd-P190 /numbers/progressions?number=5 /numbers/music
  /virtues /virtues/karitas /virtues/perseverantia /virtues/symbolism
  /odds /odds/throws /odds/sampling /odds/table /odds/points /odds/vowels /odds/ways /odds/game
  /odds/length?games=100 /odds/simulate?throws=100
  /class/ludus /keepsake?virtues=longanimitas,perseverantia /teach/means
  /teach /teach/ludus /teach/ludus/worksheet /teach/ludus/answers /teach/rithmomachia /teach/rithmomachia/worksheet /teach/rithmomachia/answers
`
  .trim()
  .split(/\s+/)
  .map((path) => `#${path}`);
