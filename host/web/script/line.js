// The way to a party's server, which mends itself. host/party/src/link.rs is the other end.

import { canType } from "./input.js";

/**
 * @typedef {import("./paint.js").Frame} PartyFrame
 * @typedef {{number: number, round: number, input: string | object}} Numbered
 * @typedef {{frame: PartyFrame, cutOff: PartyFrame, round: number, stage: string, isScreen: boolean}} View
 */

/** The server speaks every second. */
const SILENCE_MS = 3500;
const RETRY_MS = 1000;
/** Fewer than the server takes at once. */
const MOST_WAITING = 3000;
/** The server's code for input that it will never take. */
const REFUSED = 1008;

/**
 * Returns the function that sends input. Each is taken once, however often the line breaks.
 * @param {(view: View, waiting: (string | object)[], isCutOff: boolean) => void} show
 * @returns {(input: string | object) => void}
 */
export function openLine(show) {
  const token = kept(() => localStorage, "wordhoard-phone", [...crypto.getRandomValues(new Uint8Array(16))]);
  const outboxName = `wordhoard-outbox${location.pathname.toLowerCase()}`;
  const [tab] = crypto.getRandomValues(new Uint32Array(1));
  /** A phone may throw a sleeping tab away, and load it again. @type {{tab: number, count: number, waiting: Numbered[]}} */
  const outbox = kept(() => sessionStorage, outboxName, { tab, count: 0, waiting: [] });
  /** @type {View=} */
  let view;
  /** @type {WebSocket=} */
  let socket;
  let [isCutOff, timer] = [false, 0];

  function update() {
    keep(() => sessionStorage, outboxName, outbox);
    const current = outbox.waiting.filter(({ round }) => round === view?.round).map(({ input }) => input);
    if (view) show(view, current, isCutOff);
  }

  /** @type {(next: () => void, milliseconds: number) => void} */
  function schedule(next, milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(next, milliseconds);
  }

  function hangUp() {
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = undefined;
    clearTimeout(timer);
  }

  function lose() {
    if (view?.stage === "Over") return;
    hangUp();
    isCutOff = true;
    update();
    schedule(connect, RETRY_MS);
  }

  function connect() {
    if (socket || document.hidden || view?.stage === "Over") return;
    const opening = new WebSocket(`ws://${location.host}${location.pathname}`);
    socket = opening;
    // A browser that has often failed waits up to five seconds before it tries.
    schedule(lose, 3 * SILENCE_MS);
    opening.onopen = () => {
      const hello = { token, tab: outbox.tab, locales: navigator.languages, canType: canType() };
      for (const message of [hello, ...outbox.waiting]) opening.send(JSON.stringify(message));
    };
    opening.onmessage = ({ data }) => hear(JSON.parse(data));
    opening.onclose = ({ code }) => {
      if (code === REFUSED) outbox.waiting = [];
      lose();
    };
  }

  /** @param {View & {taken: number}} news A node that is a number is that one of the last frame's. */
  function hear(news) {
    const nodes = news.frame.nodes.map((node) => (typeof node === "number" && view ? view.frame.nodes[node] : node));
    view = { ...view, ...news, frame: { ...news.frame, nodes } };
    outbox.waiting = outbox.waiting.filter(({ number }) => number > news.taken);
    // A copy of a tab starts with a copy of its outbox.
    outbox.count = Math.max(outbox.count, news.taken);
    isCutOff = false;
    if (view.stage === "Over") hangUp();
    else schedule(lose, SILENCE_MS);
    update();
  }

  addEventListener("offline", lose);
  for (const type of ["online", "pageshow", "visibilitychange"]) addEventListener(type, connect);
  connect();
  return (input) => {
    if (!view || outbox.waiting.length >= MOST_WAITING) return;
    const numbered = { number: ++outbox.count, round: view.round, input };
    outbox.waiting.push(numbered);
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(numbered));
    update();
  };
}

/**
 * What is stored under `name`, which is `fresh` if nothing was.
 * @template T
 * @param {() => Storage} storage
 * @param {string} name
 * @param {T} fresh
 * @returns {T}
 */
function kept(storage, name, fresh) {
  try {
    const stored = JSON.parse(storage().getItem(name) ?? "null");
    if (stored) return stored;
  } catch {
    // It is replaced, if it can be.
  }
  keep(storage, name, fresh);
  return fresh;
}

/** @type {(storage: () => Storage, name: string, value: unknown) => void} */
function keep(storage, name, value) {
  try {
    storage().setItem(name, JSON.stringify(value));
  } catch {
    // Where storage is forbidden, it lasts until the page is loaded again.
  }
}
