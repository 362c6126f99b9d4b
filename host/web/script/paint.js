// A frame's nodes, gathered into the parts of a page. The style sheets place those.

import { byId, make, patch } from "./elements.js";
import { elementOf } from "./nodes.js";
import { say } from "./voice.js";

/**
 * @typedef {import("./nodes.js").PageNode} PageNode
 * @typedef {{nodes: PageNode[], answers: number, language: string, words: string}} Frame
 * As host/wire/src/frame.rs writes it.
 */

/** What holds several of a kind that follow one another. @type {Record<string, string>} */
const HOLDERS = { fact: "table", row: "table.rows", meter: "dl.meters" };

/** What is in the language of the words, and not of the messages. */
const WORDS = ".board [role=row], .draft, .spelling > span, :is(.words, .findings, .blanks, .letters) .text";

const FIELDS = "input, textarea";
/** With the button after it, it stands beside the word that has been tapped out. */
const CLEAR = `[data-input='{"button":"Clear"}']`;

/** While a phone's keyboard is making a word, a change to the field would break it. */
let isComposing = false;
addEventListener("compositionstart", () => (isComposing = true));
addEventListener("compositionend", () => (isComposing = false));

/** @param {Frame} frame */
export function paint({ nodes, answers, language, words }) {
  document.documentElement.lang = language;
  const room = byId("room");
  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement | null} */ (room.querySelector(selector));
  const [page, chosen, field] = [room.firstElementChild, find("[aria-current]"), find(FIELDS)];
  const allWords = find(".body > .words");
  const dialogs = nodes.filter(({ kind }) => kind === "dialog");
  const speech = nodes.find(({ kind }) => kind === "speech");
  const rest = nodes.filter((node) => !dialogs.includes(node) && node !== speech);
  say(speech);
  const wanted = pageOf(rest, answers);
  for (const element of wanted.querySelectorAll(WORDS)) element.setAttribute("lang", words);
  patch(room, [wanted, ...elementsOf(dialogs, answers)]);
  for (const control of room.querySelectorAll(`${FIELDS}, select`))
    showValue(/** @type {HTMLInputElement} */ (control));
  if (room.firstElementChild !== page) scrollTo(0, 0);
  // A field that is being typed in must stay in view.
  if (find("[aria-current]") !== chosen && !find(".editor"))
    find("[aria-current]")?.scrollIntoView({ block: "nearest" });
  // Below a menu, a field is not what the page is first for.
  if (find(FIELDS) !== field && !find(".menu ~ .editor")) find(FIELDS)?.focus();
  if (find(".body > .words") !== allWords)
    find(".body > .words")?.previousElementSibling?.scrollIntoView({ block: "center" });
  const dialog = room.querySelector("dialog");
  if (dialog && !dialog.open) {
    dialog.showModal();
    find("dialog button:last-child")?.focus();
  }

  // A screen reader speaks only of changes to a region that was there before.
  const news = [...room.querySelectorAll(".notice, .speech, .spelling")].map((said) =>
    make("p", { "data-key": said.getAttribute("data-key") }, said.textContent ?? ""),
  );
  patch(byId("news"), news);
}

/**
 * @param {PageNode[]} nodes
 * @param {number} answers
 */
function pageOf(nodes, answers) {
  /** @type {(kind: string) => number} */
  const first = (kind) => nodes.findIndex((node) => node.kind === kind);
  /** @type {(from: number, to: number) => HTMLElement[]} */
  const part = (from, to) => elementsOf(nodes.slice(from, to), answers);
  // A party's code stands where its board will.
  const [board, aside] = [Math.max(first("board"), first("qr")), first("aside")];
  const buttons = nodes.length - nodes.filter(({ kind }) => kind === "button").length;
  const controls = part(buttons, nodes.length);
  const place = controls.findIndex((control) => control.matches(CLEAR));
  const [clear, submit] = place < 0 ? [] : controls.splice(place, 2);
  const [top, footer] = [part(0, aside < 0 ? 1 : board), make("footer", {}, ...controls)];
  const key = { "data-key": nodes[0]?.text };
  if (aside < 0) {
    const body = make("div.body", {}, ...part(1, buttons));
    // Home has no room for a footer.
    if (first("logo") === 0) body.querySelector(".shortcuts")?.append(...controls.map((it) => make("li", {}, it)));
    return make("div.page.plain", key, ...top, body, footer);
  }

  const rest = Math.max(aside, nodes.map(({ kind }) => kind).lastIndexOf("meter")) + 1;
  const { isLive } = nodes[board];
  const caption = part(board + 1, aside);
  const draft = caption.find((said) => said.matches(".draft"));
  const tapped = clear && draft ? [make("div.tapped", {}, clear, draft, submit)] : caption;
  return make(
    isLive ? "div.page.round" : "div.page.results",
    key,
    ...top,
    make("div.scores", {}, ...part(aside + 1, rest)),
    make("div.table", {}, ...part(board, board + 1)),
    make("div.caption", { tabindex: isLive ? null : 0 }, ...tapped),
    make("div.pane", { tabindex: 0 }, ...part(rest, buttons)),
    footer,
  );
}

/**
 * @param {PageNode[]} nodes
 * @param {number} answers
 */
function elementsOf(nodes, answers) {
  /** @type {HTMLElement[]} */
  const elements = [];
  nodes.forEach((node, at) => {
    const holder = HOLDERS[node.kind];
    // Keys can scroll only what takes the focus.
    const tabindex = node.kind === "row" ? 0 : null;
    if (holder && nodes[at - 1]?.kind !== node.kind) elements.push(make(holder, { tabindex }));
    if (holder) elements.at(-1)?.append(elementOf(node, answers));
    else elements.push(elementOf(node, answers));
  });
  return elements;
}

/**
 * The game may have taken other text than was typed. The caret stays as far from the end.
 * @param {HTMLInputElement} control Or a select.
 */
function showValue(control) {
  const { value = "" } = control.dataset;
  if (control.value === value || isComposing) return;
  const caret = Math.max(0, value.length - control.value.length + (control.selectionEnd ?? 0));
  control.value = value;
  control.setSelectionRange?.(caret, caret);
}
