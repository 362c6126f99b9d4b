// The board and the logo: tiles, with a path over them.

import { make } from "./elements.js";

/**
 * @typedef {[x: number, y: number]} Place In tiles.
 * @typedef {object} Board
 * @property {string} name
 * @property {number} turns
 * @property {boolean} isLive
 * @property {number[]} path
 * @property {({text: string, ink: string} | null)[][]} rows A hole is null.
 */

/**
 * The elements follow the cells' numbers, so they slide when the board turns.
 * @param {Board} board
 */
export function boardOf({ name, turns, isLive, path, rows }) {
  const columns = rows[0].length;
  /** @type {(cell: number) => Place} */
  const placeOf = (cell) => {
    const [x, y] = [cell % columns, Math.floor(cell / columns)];
    const [right, below] = [columns - 1 - x, rows.length - 1 - y];
    return [[x, below, right, y][turns], [y, x, below, right][turns]];
  };
  /** @type {(tile: Board["rows"][0][0], cell: number) => HTMLElement} */
  const cellOf = (tile, cell) => {
    const step = path.indexOf(cell);
    const attributes = { role: "gridcell", "aria-selected": step >= 0, "data-step": step < 0 ? null : step };
    return tileOf(tile, attributes, placeOf(cell), step > 0 ? placeOf(path[step - 1]) : undefined, step);
  };
  const [across, down] = turns % 2 ? [rows.length, columns] : [columns, rows.length];
  const style = `--across: ${across}; --down: ${down}`;
  return make(
    "div.board",
    { role: "grid", "aria-label": name, "aria-multiselectable": true, "aria-readonly": !isLive, style },
    ...rows.map((row, y) => make("div", { role: "row" }, ...row.map((tile, x) => cellOf(tile, y * columns + x)))),
  );
}

export function logoOf() {
  /** @type {(word: string, ink: string, left: number, y: number) => HTMLElement[]} */
  const row = (word, ink, left, y) =>
    [...word].map((text, x) =>
      tileOf({ text, ink }, { "aria-hidden": true }, [left + x, y], x ? [left + x - 1, y] : undefined),
    );
  return make(
    "h1.logo",
    { "aria-label": "Wordhoard" },
    ...row("WORD", "Lit", 0.5, 0),
    ...row("HOARD", "LitGood", 0, 1),
  );
}

/**
 * @param {Board["rows"][0][0]} tile
 * @param {import("./elements.js").Attributes} attributes
 * @param {Place} place
 * @param {Place} [from] The tile before it on the path.
 */
function tileOf(tile, attributes, [x, y], from, step = 0) {
  const style = `--x: ${x}; --y: ${y}; --step: ${step}; --length: ${tile?.text.length ?? 0}`;
  if (!tile) return make("span.tile.hole", { ...attributes, style });
  const [across, down] = from ? [from[0] - x, from[1] - y] : [0, 0];
  const stroke = `--reach: ${Math.hypot(across, down)}; rotate: ${Math.atan2(down, across)}rad`;
  return make(
    "span.tile",
    { ...attributes, style, "data-ink": tile.ink },
    make("span.face"),
    from ? make("span.stroke", { style: stroke }) : "",
    make("span.glyphs", {}, tile.text),
  );
}
