// Keys, controls, the mouse and fingers, as the input of host/wire/src/input.rs.

/** @typedef {(input: string | object) => void} Send */

/** Besides characters. Tab is left to move among the buttons. */
const GAME_KEYS = /^(.|Enter|Backspace|Escape)$/u;
const MOVING_KEYS = /^(Arrow\w+|Page\w+|Home|End)$/;
const LONGEST_PASTE = 2000;
/** How near a drag must come to a tile's middle, in tiles. Any more, and it could not cut a corner. */
const REACH = 0.4;
/** A double tap is no slower, and its taps fall no further apart. */
const [PAIR_MS, PAIR_PIXELS] = [500, 40];
const LIVE_CELLS = '[aria-readonly="false"] [role="gridcell"]';

/** A mouse is the best sign of a keyboard. */
export const canType = () => matchMedia("(any-pointer: fine)").matches;

/** @param {Send} send */
export function listen(send) {
  dropEchoes();
  listenToKeys(send);
  listenToControls(send);
  listenToBoard(send);
}

/** Keeps the second tap of a pair off whatever the first one opened, as core/src/screen/pair.rs does in cells. */
function dropEchoes() {
  /** @type {{control: Element, x: number, y: number, at: number}=} */
  let first;
  let isEcho = false;
  /** @param {PointerEvent} event */
  const judge = (event) => {
    const { clientX: x, clientY: y, timeStamp: at } = event;
    const control = within(event, `button, ${LIVE_CELLS}`);
    const isPair = first && at - first.at < PAIR_MS && Math.hypot(x - first.x, y - first.y) <= PAIR_PIXELS;
    isEcho = Boolean(isPair && !first?.control.isConnected);
    first = control && !isEcho ? { control, x, y, at } : undefined;
  };
  /** @param {Event} event */
  const drop = (event) => {
    if (!isEcho) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    isEcho = event.type !== "click";
  };
  addEventListener("pointerdown", judge, true);
  addEventListener("pointerup", ({ timeStamp }) => {
    if (first) first.at = timeStamp;
  });
  addEventListener("keydown", () => (isEcho = false), true);
  for (const type of ["pointerdown", "mousedown", "click"]) addEventListener(type, drop, true);
  // Or a field or a select would still open.
  addEventListener("touchend", drop, true);
}

/** @param {Send} send */
function listenToKeys(send) {
  addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    const key = isShortcut ? event.key === "Backspace" && "Clear" : event.key;
    if (!key || event.isComposing || isForControl(key, event)) return;
    if (MOVING_KEYS.test(key) && (key.startsWith("Page") || !document.querySelector("[aria-current]"))) {
      // The browser scrolls what has the focus.
      if (!within(event, "[tabindex]")) /** @type {HTMLElement | null} */ (document.querySelector(".pane"))?.focus();
    } else if (isShortcut || GAME_KEYS.test(key) || MOVING_KEYS.test(key)) {
      // The player has gone back to typing, so the next Enter is the word's.
      if (!within(event, "dialog")) within(event, "button, a, [tabindex]")?.blur();
      event.preventDefault();
      send({ key });
    }
  });
  addEventListener("paste", (event) => {
    if (!within(event, "input, textarea"))
      send({ paste: event.clipboardData?.getData("text").slice(0, LONGEST_PASTE) ?? "" });
  });
}

/**
 * Whether the control that has the focus has its own use for a key.
 * @param {string} key
 * @param {Event} event
 */
function isForControl(key, event) {
  if (within(event, "input")) return key !== "Enter" && key !== "Escape";
  if (within(event, "dialog") && MOVING_KEYS.test(key)) return true;
  if (within(event, "select, textarea")) return key !== "Escape";
  return within(event, "button, a") !== null && (key === "Enter" || key === " ");
}

/** @param {Send} send */
function listenToControls(send) {
  // A clicked button takes no focus, so Enter still submits the word.
  addEventListener("mousedown", (event) => within(event, "button, a") && event.preventDefault());
  addEventListener("click", (event) => {
    const input = within(event, "button")?.dataset.input;
    if (input) send(JSON.parse(input));
  });
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) send({ choose: [Number(target.dataset.choice), Number(target.value)] });
  });
  addEventListener("input", (event) => {
    const field = /** @type {HTMLInputElement | null} */ (within(event, ".field input"));
    if (field) send({ fill: field.value.slice(0, LONGEST_PASTE) });
    const editor = /** @type {HTMLInputElement | null} */ (within(event, ".editor [name]"));
    if (editor) send({ edit: [editor.name, editor.value] });
  });
  // A phone's Back closes a dialog, and that is an answer.
  addEventListener("cancel", (event) => within(event, "dialog") && send({ key: "Escape" }), true);
}

/** @param {Send} send */
function listenToBoard(send) {
  const cells = () => [...document.querySelectorAll(LIVE_CELLS)];
  /** The pointer that is down on the board, and the cell that it reached last. @type {{id: number, cell: number}=} */
  let held;
  addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary || within(event, "button, a, dialog") || cells().length === 0) return;
    const cell = cells().indexOf(/** @type {Element} */ (within(event, LIVE_CELLS)));
    held = cell < 0 ? undefined : { id: event.pointerId, cell };
    send({ touch: held?.cell ?? null });
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== held?.id) return;
    const boxes = cells().map((cell) => cell.getBoundingClientRect());
    // A quick finger crosses a whole tile between two frames.
    for (const { clientX, clientY } of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const cell = boxes.findIndex(
        ({ x, y, width, height }) => Math.hypot((clientX - x) / width - 0.5, (clientY - y) / height - 0.5) <= REACH,
      );
      if (cell < 0 || cell === held.cell) continue;
      held.cell = cell;
      send({ slide: cell });
    }
  });
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (event.pointerId !== held?.id) return;
    held = undefined;
    send(event.type === "pointerup" ? "release" : { touch: null });
  };
  // Or the browser takes a fast drag for a fling, and the next tap for stopping it.
  addEventListener("touchstart", (event) => within(event, LIVE_CELLS) && event.preventDefault(), { passive: false });
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);
}

/** @type {(event: Event, selector: string) => HTMLElement | null} */
const within = ({ target }, selector) => (target instanceof Element ? target.closest(selector) : null);
