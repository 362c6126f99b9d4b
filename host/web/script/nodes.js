// Each kind of node, as an element.

import { byId, make } from "./elements.js";
import { canType } from "./input.js";
import { boardOf, logoOf } from "./tiles.js";

/**
 * As host/wire/src/frame.rs writes them. Each kind has only the fields that it uses.
 * @typedef {{text: string, note: string, mark: string, ink: string, input: object | null, height: number}} Item
 * @typedef {{number: number, name: string}} Thing
 * @typedef {{list: string, items: Item[], chosen: number | null, name: string}} List
 * @typedef {{number: number, options: string[], place: number | null, isChosen: boolean}} Choice
 * @typedef {{address: string, share: number, mood: string, things: Thing[], lines: number, answers: Item[]}} Details
 * @typedef {{parts: string[]}} Spelling
 * @typedef {{side: number, outline: string}} Qr
 * @typedef {{kind: string} & Qr & Item & List & Choice & Details & Spelling & import("./tiles.js").Board} PageNode
 */

const AS_TYPED = { autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: false };

/** @type {Record<string, (node: PageNode, answers: number) => HTMLElement>} */
const KINDS = {
  title: ({ text, note }) => make("header", {}, make("h1", {}, text), make("p", {}, note)),
  logo: logoOf,
  dialog: ({ text, answers }) =>
    make(
      "dialog",
      { "aria-labelledby": "question", "data-key": text },
      make("p", { id: "question" }, text),
      make("div.answers", {}, ...answers.map(buttonOf)),
    ),
  heading: ({ text }) => make("h2", {}, text),
  paragraph: ({ ink, text }) => make("p", { "data-ink": ink }, ...spaced(text)),
  notice: ({ ink, text }, answers) =>
    make("p.notice", { "data-ink": ink, "data-key": `${answers} ${text}` }, ...spaced(text)),
  cheer: ({ text }) => make("p.notice.cheer", { "data-ink": "LitGood", "data-key": text }, text),
  code: ({ text }) => make("p", {}, make("code", {}, text)),
  // Leaving for another site would end the game.
  link: ({ text, address }) => make("p", {}, make("a", { href: address, target: "_blank" }, text)),
  fact: ({ text, note }) => make("tr", {}, make("th", { scope: "row" }, text), make("td", {}, note)),
  row: ({ items }) => make("tr", {}, ...items.map(cellOf)),
  qr: qrOf,
  meter: ({ ink, text, note, share }) =>
    make("div.meter", { "data-ink": ink, style: `--share: ${share}` }, make("dt", {}, text), make("dd", {}, note)),
  board: boardOf,
  draft: ({ text, note }) =>
    make(
      "p.draft",
      { "data-ink": note ? "LitBad" : "Lit", style: `--length: ${(text + note).length}` },
      text,
      make("s", {}, note),
    ),
  goblin: ({ name, mood, text, things }, answers) =>
    make(
      "div.scene",
      {},
      make("div.goblin", { role: "img", "aria-label": name, "data-mood": mood }, figure(0)),
      make("p.speech", { "data-key": `${answers} ${text}` }, text),
      stuffOf(things),
    ),
  stuff: ({ things }) => stuffOf(things),
  spelling: ({ ink, text, parts: [before, marked, after] }) =>
    make(
      "p.spelling",
      { "data-ink": ink, translate: "no" },
      make("small", {}, `${text} `),
      make("span", {}, before, make("mark", {}, marked), after),
    ),
  choice: choiceOf,
  field: ({ text, note }) => make("label.field", {}, text, make("input", { ...AS_TYPED, "data-value": note })),
  editor: ({ text, note, name, lines }) => {
    const attributes = { ...AS_TYPED, name, "data-value": note };
    const control = lines > 1 ? make("textarea", { ...attributes, rows: lines }) : make("input", attributes);
    return make("label.editor", { "data-key": name }, text, control);
  },
  list: listOf,
  button: buttonOf,
};

/**
 * @param {PageNode} node
 * @param {number} answers
 */
export const elementOf = (node, answers) => KINDS[node.kind](node, answers);

/** @param {Item} button */
function buttonOf({ text, input }) {
  return make("button", { "data-input": JSON.stringify(input), "data-key": text }, text);
}

/**
 * One with no mark names its row or its column.
 * @param {Item} cell
 * @param {number} column
 */
function cellOf({ text, note, mark, ink }, column) {
  if (text && !mark) return make("th", { scope: column > 0 ? "col" : null, "data-ink": ink }, text);
  const sign = mark && make("span", { role: "img", "aria-label": text, title: text }, mark);
  return make("td", { "data-ink": ink }, sign, note && " ", note && make("span.note", {}, note));
}

/** @param {Qr & Item} code */
function qrOf({ text, side, outline }) {
  const [picture, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  picture.setAttribute("viewBox", `0 0 ${side} ${side}`);
  picture.appendChild(path).setAttribute("d", outline);
  return make("div.qr", { role: "img", "aria-label": text }, picture);
}

/** @param {Choice & Item} choice */
function choiceOf({ number, text, note, options, place, isChosen }) {
  const select = make(
    "select",
    { "data-choice": number, "data-value": place ?? "" },
    place === null ? make("option", { value: "", disabled: true }, note) : "",
    ...options.map((option, value) => make("option", { value }, option)),
  );
  return make("label.choice", { "aria-current": isChosen || null }, make("span", {}, text), select);
}

/** @param {List} list */
function listOf({ list, items, chosen, name }) {
  // In a menu, it is only where the arrow keys are.
  const showsChosen = list === "findings" || canType();
  /** @type {(item: Item, place: number) => HTMLElement} */
  const itemOf = ({ text, note, mark, ink, input, height }, place) => {
    const parts = [make("span.text", {}, ...spaced(text)), note && " ", note && make("span.note", {}, note)];
    const attributes = {
      "data-ink": place === chosen && showsChosen ? "Lit" : ink,
      "data-mark": mark || null,
      "aria-current": place === chosen || null,
    };
    if (input) return make("button", { ...attributes, "data-input": JSON.stringify(input) }, ...parts);
    if (list === "blanks" && !text) return make("span", { ...attributes, role: "img", "aria-label": name });
    return make("span", { ...attributes, style: height ? `--share: ${height / 100}` : null }, ...parts);
  };
  return make(
    `ul.${list}`,
    { style: `--count: ${items.length}` },
    ...items.map((item, place) => make("li", { "data-key": item.text }, itemOf(item, place))),
  );
}

/** @param {Thing[]} things */
function stuffOf(things) {
  /** @param {Thing} thing */
  const pictureOf = ({ number, name }) =>
    make(
      "span",
      { role: "img", "aria-label": name, "data-key": number },
      figure(1 + (number % (figures().length - 1))),
    );
  return make("div.stuff", {}, ...things.map(pictureOf));
}

/** The goblin, and then each thing that he takes. */
const figures = () => /** @type {HTMLTemplateElement} */ (byId("figures")).content.children;

/** @param {number} place */
const figure = (place) => figures()[place].cloneNode(true);

/**
 * Blanks must stand apart, to be counted.
 * @param {string} text
 */
function spaced(text) {
  return text.split(/(_+)/).map((part) => (part.startsWith("_") ? make("span.gaps", {}, part) : part));
}
