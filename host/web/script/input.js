// The window's size, keys, the mouse and fingers, as the game's input.

import { byId, ROW_IN_COLUMNS } from "./paint.js";

/** @typedef {(input: string | object) => void} Send */

/** Besides characters. Tab is left to move among the buttons. */
const GAME_KEYS = /^(.|Enter|Backspace|Escape|Arrow\w+|Page\w+|Home|End)$/u;
const LONGEST_PASTE = 2000;

/** In pixels. */
let columnWidth = 1;

/**
 * Cuts the window into cells: at least 40×35 upright, and 64×20 on its side.
 * @param {Send} send
 */
export function fit(send) {
  const { width, height } = byId("room").getBoundingClientRect();
  const isUpright = width < 1.15 * height;
  const leastRows = isUpright ? 35 : height >= 620 ? 37 : Math.min(Math.max(Math.floor(height / 19), 20), 29);
  const leastColumns = isUpright ? 40 : 64;
  columnWidth = Math.min(width / leastColumns, height / leastRows / ROW_IN_COLUMNS) || 1;
  /** @param {number} cells */
  const whole = (cells) => Math.floor(cells + 0.001);
  const columns = Math.min(whole(width / columnWidth), 100);
  const rows = Math.min(whole(height / columnWidth / ROW_IN_COLUMNS), 42);
  for (const [property, value] of Object.entries({ column: `${columnWidth}px`, columns, rows })) {
    byId("stage").style.setProperty(`--${property}`, String(value));
  }
  // A mouse is the best sign of a keyboard.
  const canType = matchMedia("(any-pointer: fine)").matches;
  send({ resize: { columns, rows, cell: [1, ROW_IN_COLUMNS], canType } });
}

/** @param {Send} send */
export function listenToKeys(send) {
  addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const key = isShortcut ? event.key === "Backspace" && "Clear" : GAME_KEYS.test(event.key) && event.key;
    const control = controlOf(event);
    if (!key || (control && (key === "Enter" || key === " "))) return;
    // The player has gone back to typing, so the next Enter is the word's.
    control?.blur();
    event.preventDefault();
    send({ key });
  });
  addEventListener("paste", (event) => {
    send({ paste: event.clipboardData?.getData("text").slice(0, LONGEST_PASTE) ?? "" });
  });
}

/** @param {Send} send */
export function listenToPointer(send) {
  /** @type {number | undefined} */
  let held;
  addEventListener("pointerdown", (event) => {
    const control = controlOf(event);
    // A list scrolls when it is dragged by one of its rows.
    if (event.button !== 0 || !event.isPrimary || control?.matches(":not(.item)")) return;
    held = event.pointerId;
    if (!control) send({ press: placeOf(event) });
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== held) return;
    // A quick finger crosses a whole tile between two frames.
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const move of moves.length ? moves : [event]) send({ drag: placeOf(move) });
  });
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (event.pointerId !== held) return;
    held = undefined;
    send("release");
  };
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
  // A clicked button takes no focus, so Enter still submits the word.
  addEventListener("mousedown", (event) => controlOf(event) && event.preventDefault());
  addEventListener("click", (event) => {
    const control = controlOf(event);
    if (control instanceof HTMLButtonElement) send({ click: Number(control.dataset.index) });
  });

  let rolled = 0;
  addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    rolled += event.deltaY;
    if (Math.abs(rolled) < 4 * columnWidth) return;
    send({ key: rolled < 0 ? "ArrowUp" : "ArrowDown" });
    rolled = 0;
  });
}

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest("button, a")) : null;
}

/** @param {PointerEvent} event */
function placeOf({ clientX, clientY }) {
  const { left, top } = byId("stage").getBoundingClientRect();
  return [(clientX - left) / columnWidth, (clientY - top) / columnWidth / ROW_IN_COLUMNS];
}
