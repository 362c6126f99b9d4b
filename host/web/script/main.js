// Joins the game to the browser: its address, its clock, the clipboard and files.

import { fileServices } from "./files.js";
import { startGame } from "./game.js";
import { canType, listen } from "./input.js";
import { paint } from "./paint.js";
import { schoolServices } from "./school.js";
import { catchUp, newLines, openHistory, saveLines, storageFault } from "./storage.js";
import { getText, putText } from "./texts.js";
import { spokenLanguages, watchVoices } from "./voice.js";

/** The date changes with no event to say so. */
const LONGEST_SLEEP_MS = 20_000;

let timer = 0;

/** @type {import("./game.js").Services} */
const services = {
  show: (answer) => show(JSON.parse(answer)),
  seed: () => String(crypto.getRandomValues(new Uint32Array(1))[0]),
  today: () => new Date(Date.now() - 60_000 * new Date().getTimezoneOffset()).toISOString().slice(0, 10),
  canType: () => String(canType()),
  voices: spokenLanguages,
  locales: () => navigator.languages.join(),
  history: newLines,
  save: saveLines,
  fault: storageFault,
  getText,
  putText,
  // A file's path would mean nothing to a friend.
  address: () => (location.protocol.startsWith("http") ? location.href.split("#")[0] : ""),
  copy: (text) => void copy(text),
  share: (text) => void share(text),
  visit: (line) => history.pushState(null, "", addressOf(line)),
  arrive: (line) => history.replaceState(null, "", addressOf(line)),
  ...fileServices((input) => send(input)),
  ...schoolServices((input) => send(input)),
};
const opening = openHistory(() => send("news"));
const send = startGame(services, opening);

/** @param {{frame: import("./paint.js").Frame, nextTickIn: number | null}} answer */
function show({ frame, nextTickIn }) {
  paint(frame);
  clearTimeout(timer);
  timer = setTimeout(passTime, nextTickIn ?? LONGEST_SLEEP_MS);
}

function passTime() {
  send("tick");
  if (document.hidden) send("hidden");
}

/** A tab that was out of sight may have been frozen, and have heard nothing. */
function wakeUp() {
  send("news");
  passTime();
  catchUp();
}

function openAddress() {
  let line = location.hash.slice(1);
  try {
    line = decodeURIComponent(line);
  } catch {
    // The game says what is wrong with it.
  }
  send({ open: line });
}

/** @param {string} line */
function addressOf(line) {
  return new URL(`#${line}`, location.href).href;
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    send({ copied: true });
  } catch {
    send({ copied: false });
  }
}

/**
 * A phone has a sheet for that. On a desktop, the clipboard is handier.
 * @param {string} text
 */
async function share(text) {
  if (!navigator.share || canType()) return copy(text);
  await navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copy(text)));
}

openAddress();
listen((input) => send({ input }));
addEventListener("hashchange", openAddress);
watchVoices(passTime);
addEventListener("focus", wakeUp);
document.addEventListener("visibilitychange", wakeUp);
