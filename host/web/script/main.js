// Joins the game to the browser: its address, its clock, the clipboard and files.

import { byId } from "./elements.js";
import { startGame } from "./game.js";
import { canType, listen } from "./input.js";
import { paint } from "./paint.js";
import { newLines, saveLines } from "./storage.js";
import { spokenLanguages, watchVoices } from "./voice.js";
import { getText, putText } from "./texts.js";

/** In bytes. No history is so large, and no browser would store it. */
const LARGEST_IMPORT = 16 << 20;

let timer = 0;

const send = await startGame({
  show: (answer) => show(JSON.parse(answer)),
  seed: () => String(crypto.getRandomValues(new Uint32Array(1))[0]),
  today: () => new Date(Date.now() - 60_000 * new Date().getTimezoneOffset()).toISOString().slice(0, 10),
  canType: () => String(canType()),
  voices: spokenLanguages,
  locales: () => navigator.languages.join(),
  history: newLines,
  save: saveLines,
  getText,
  putText,
  copy: (text) => void copy(text.startsWith("#") ? addressOf(text.slice(1)) : text),
  visit: (line) => history.pushState(null, "", addressOf(line)),
  download,
  chooseFile,
});

/** @param {{frame: import("./paint.js").Frame, nextTickIn: number | null}} answer */
function show({ frame, nextTickIn }) {
  paint(frame);
  clearTimeout(timer);
  if (nextTickIn !== null) timer = setTimeout(passTime, nextTickIn);
}

function passTime() {
  send("tick");
  if (document.hidden) send("hidden");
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

/** @param {string} lines */
function download(lines) {
  const href = URL.createObjectURL(new Blob([lines], { type: "application/jsonl" }));
  Object.assign(document.createElement("a"), { href, download: "history.jsonl" }).click();
}

function chooseFile() {
  byId("file").click();
}

byId("file").addEventListener("change", async ({ target }) => {
  const chooser = /** @type {HTMLInputElement} */ (target);
  const file = chooser.files?.[0];
  if (file) send({ import: file.size > LARGEST_IMPORT ? "" : await file.text().catch(() => "") });
  // Or choosing the same file again would be no change.
  chooser.value = "";
});

openAddress();
listen((input) => send({ input }));
addEventListener("hashchange", openAddress);
watchVoices(passTime);
addEventListener("storage", passTime);
document.addEventListener("visibilitychange", passTime);
