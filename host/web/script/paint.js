// Shapes to elements. An element lasts while its shape does, and so keeps its focus and motion.

/**
 * As src/painting.rs writes them. Areas are in cells.
 * @typedef {{x: number, y: number, width: number, height: number}} Area
 * @typedef {{ink: string, text: string}} Run
 * @typedef {object} Shape
 * @property {string} kind
 * @property {Area} area
 * @property {string} ink
 * @property {string} align
 * @property {string} text
 * @property {Run[]} runs More text on the same line.
 * @property {string | null} name For a screen reader, unless the text will do.
 * @property {string} [note]
 * @property {string} [address]
 * @property {string} [figure]
 * @property {number} [share]
 * @property {number | null} [cell]
 * @property {number | null} [step]
 * @property {Area | null} [from]
 */

/** @type {Record<string, string>} */
const TAGS = { title: "h2", link: "a", button: "button", item: "button" };
/** A row is as high as this many columns are wide. */
export const ROW_IN_COLUMNS = 2;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** @type {WeakMap<HTMLElement, string>} */
const contents = new WeakMap();
let answers = 0;

/**
 * @param {Shape[]} shapes
 * @param {boolean} isAnswer Whether the messages are news, even if they say what they said before.
 */
export function paint(shapes, isAnswer) {
  answers += Number(isAnswer);
  const before = elements;
  elements = new Map();
  /** @type {Record<string, HTMLElement[]>} */
  const layers = { board: [], messages: [], shapes: [] };
  shapes.forEach((shape, index) => {
    const layer = layerOf(shape);
    const key = keyOf(shape, layer === "board" ? layers.board.length : undefined);
    const element = before.get(key) ?? create(TAGS[shape.kind] ?? "div", `shape ${shape.kind}`);
    element.dataset.index = String(index);
    update(element, shape);
    elements.set(key, element);
    layers[layer].push(element);
  });
  arrange(byId("shapes"), layers.shapes);
  arrange(byId("messages"), layers.messages);
  arrangeBoard(layers.board);
}

/** @param {Shape} shape */
function layerOf({ kind, cell }) {
  if (kind === "hole" || typeof cell === "number") return "board";
  return kind === "message" || kind === "speech" ? "messages" : "shapes";
}

/**
 * @param {Shape} shape
 * @param {number} [cell] A board's tiles are known by this, so that they slide when it turns.
 */
function keyOf(shape, cell) {
  const { kind, area, text } = shape;
  if (cell !== undefined) return `${kind} ${cell}`;
  if (layerOf(shape) === "messages") return `${kind} ${area.y} ${answers} ${text}`;
  return `${kind} ${area.x} ${area.y} ${kind === "text" || kind === "stuff" ? text : ""}`;
}

/**
 * @param {HTMLElement} element
 * @param {Shape} shape
 */
function update(element, shape) {
  const { kind, area, ink, align, text, name, step, share, figure, address } = shape;
  for (const [property, value] of Object.entries({ ...area, ...linkOf(shape), share, step, length: text.length })) {
    element.style.setProperty(`--${property}`, String(value ?? ""));
  }
  const isOnBoard = layerOf(shape) === "board";
  const isPicture = kind === "goblin" || kind === "stuff";
  const isBlank = kind === "tile" && !text && !isOnBoard;
  const attributes = {
    "data-ink": ink,
    "data-align": align,
    "data-rows": area.height,
    "data-step": step,
    "data-figure": figure,
    role: isOnBoard ? "gridcell" : isPicture || isBlank ? "img" : null,
    "aria-label": isPicture ? text : isBlank ? "blank" : name,
    "aria-selected": isOnBoard ? typeof step === "number" : null,
    "aria-current": kind === "item" && ink === "Lit" ? true : null,
    href: address,
    // Leaving for another site would end the game.
    target: address && !address.startsWith("#") ? "_blank" : null,
  };
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(attribute);
    else if (element.getAttribute(attribute) !== String(value)) element.setAttribute(attribute, String(value));
  }
  const content = JSON.stringify([text, shape.runs, shape.note, Boolean(shape.from)]);
  if (contents.get(element) !== content) element.replaceChildren(...partsOf(shape));
  contents.set(element, content);
}

/**
 * The stroke to a tile from the one before it on a path.
 * @param {Shape} shape
 */
function linkOf({ area, from }) {
  const [across, down] = from ? [from.x - area.x, (from.y - area.y) * ROW_IN_COLUMNS] : [0, 0];
  return from ? { reach: Math.hypot(across, down), angle: `${Math.atan2(down, across)}rad` } : {};
}

/**
 * @param {Shape} shape
 * @returns {Node[]}
 */
function partsOf({ kind, text, runs, note = "", figure, from }) {
  switch (kind) {
    case "tile":
      return [span("face"), ...(from ? [span("stroke")] : []), span("letters", text)];
    case "button":
    case "item":
      return [span("face", span("label", text), ...(note.trim() ? [" ", span("note", note.trim())] : []))];
    case "goblin":
      return [figures().children[0].cloneNode(true)];
    case "stuff":
      return [figures().children[1 + Number(figure)].cloneNode(true)];
    default:
      return [span("line", ...spaced(text), ...runs.map(inked))];
  }
}

/**
 * Blanks must stand apart, to be counted.
 * @param {string} text
 */
function spaced(text) {
  return text.split(/(_+)/).map((part) => (part.startsWith("_") ? span("blanks", part) : part));
}

/** @param {Run} run */
function inked({ ink, text }) {
  const element = span("run", text);
  element.dataset.ink = ink;
  return element;
}

/**
 * Rows follow the cells' numbers, however the board is turned.
 * @param {HTMLElement[]} tiles
 */
function arrangeBoard(tiles) {
  const [board, tops] = [byId("board"), tiles.map((tile) => tile.style.getPropertyValue("--y"))];
  const columns = tops.filter((top) => top === tops[0]).length;
  const rows = Array.from({ length: tiles.length / columns || 0 }, (_, at) => {
    const row = board.children[at] ?? create("div", "row");
    row.setAttribute("role", "row");
    arrange(row, tiles.slice(at * columns, (at + 1) * columns));
    return row;
  });
  arrange(board, rows);
  board.hidden = rows.length === 0;
}

/**
 * As `replaceChildren`, but those that stay are not disturbed.
 * @param {Element} parent
 * @param {Element[]} children
 */
function arrange(parent, children) {
  for (const child of [...parent.children]) {
    if (!children.includes(child)) child.remove();
  }
  children.forEach((child, at) => {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
  });
}

/** The goblin, and then each thing that he takes. */
const figures = () => /** @type {HTMLTemplateElement} */ (byId("figures")).content;

/** @type {(tag: string, className: string) => HTMLElement} */
const create = (tag, className) => Object.assign(document.createElement(tag), { className });

/** @type {(className: string, ...parts: (Node | string)[]) => HTMLElement} */
function span(className, ...parts) {
  const element = create("span", className);
  element.append(...parts);
  return element;
}
