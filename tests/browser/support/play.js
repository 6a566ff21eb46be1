// Playing through the interface, as a person does.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

export const SIZES = { phone: { width: 390, height: 844 }, desktop: { width: 1366, height: 768 } };

export const status = (view) => view.getByRole("status").first();
export const button = (view, name) => view.getByRole("button", { name });
export const square = (view, name) => view.locator(`[data-square="${name}"]`);
export const saves = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("cloister:game:")).map((key) => localStorage[key]));

/** The shortest game of the vectors that has all of these turns, with the address that opens it after so many. */
export function vectorGame(...wanted) {
  const lines = readFileSync("tests/vectors/games.jsonl", "utf8").trim().split("\n");
  const games = lines.map((line) => JSON.parse(line)).map((game) => ({ ...game, turns: game.turns.split(" ") }));
  const [{ rules, victory, position, turns, result }] = games
    .filter((game) => wanted.every((turn) => game.turns.includes(turn)))
    .sort((a, b) => a.turns.length - b.turns.length);
  const tags = `[Rules "${rules}"]\n[Victory "${victory}"]\n[Position "${position}"]\n[Opponent "human"]\n\n`;
  const addressAfter = (count) => `#/open?record=${Buffer.from(`${tags}${turns.slice(0, count).join(" ")}\n_`).toString("base64url")}`;
  return { addressAfter, turns, result };
}

/** Chooses an item of a board's menu. */
export async function choose(view, name) {
  await button(view, "Options").click();
  const menu = view.getByRole("dialog");
  await button(menu, name).or(menu.getByRole("link", { name })).click();
}

/** Types turns, joined by spaces, on a desktop. */
export async function type(view, turns) {
  const field = view.getByRole("textbox", { name: "Type a turn" });
  for (const turn of turns.split(" ")) {
    await field.fill(turn);
    await field.press("Enter");
    await expect(field).toHaveValue("");
  }
}

/** Touches squares and presses buttons, with a finger or a mouse. */
export const pointer = (page, finger) => ({
  touch: (name) => square(page, name)[finger ? "tap" : "click"](),
  press: (name) => button(page, name)[finger ? "tap" : "click"](),
});

/** The same with only the keyboard. */
export function keyboard(page) {
  async function tabTo(target) {
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses, "Tab never reaches the control").toBeLessThan(40);
      await page.keyboard.press("Tab");
    }
  }
  const board = page.getByRole("grid");
  return {
    async touch(name) {
      await tabTo(board);
      const [columns, rows] = await board.evaluate((grid, name) => {
        const [from, to] = [grid.getAttribute("aria-activedescendant"), `square-${name}`].map((id) => document.getElementById(id).getBBox());
        return [(to.x - from.x) / to.width, (to.y - from.y) / to.height];
      }, name);
      for (let step = 0; step < Math.abs(columns); step++) await page.keyboard.press(columns > 0 ? "ArrowRight" : "ArrowLeft");
      for (let step = 0; step < Math.abs(rows); step++) await page.keyboard.press(rows > 0 ? "ArrowDown" : "ArrowUp");
      await page.keyboard.press("Enter");
    },
    async press(name) {
      await tabTo(button(page, name));
      await page.keyboard.press("Enter");
    },
  };
}

/** Makes one written turn of Rithmomachia with a pointer or the keyboard. */
export async function makeTurn(page, input, turn) {
  const pressed = { pay: /^Pay/, yield: /^Give up/, triumph: /^Triumph$/ }[turn];
  if (pressed) return input.press(pressed);
  const [, from, to, victim, ransom] = turn.match(/^(?:(\w+)-([a-h]\d+))?(?:x([a-h]\d+))?(?:=(\w+))?$/);
  for (const name of [from, to, victim]) if (name) await input.touch(name);
  if (await button(page, "End the turn").isVisible()) await input.press("End the turn");
  else if (await button(page, "Cancel").isVisible()) await input.touch(ransom ?? victim);
}
