// The history's lines. A closing tab can lose a write to IndexedDB, so each goes to localStorage
// first, under a key of its own, and whichever tab comes to it moves it on. Earlier releases kept
// the whole history under such keys, and it comes over in the same way.

import { addWrites, readAfter } from "./database.js";

/** @typedef {import("./database.js").Write} Write */

const PREFIX = "wordhoard:";
/** As src/storage.rs knows them. @type {Record<string, string>} */
const FAULTS = { QuotaExceededError: "full", SecurityError: "forbidden" };

/** The writes that localStorage would not take. @type {Map<string, string>} */
const refusedWrites = new Map();
/** Of the writes whose lines the game has been given, by either way. @type {Set<string>} */
const keysGiven = new Set();
/** The lines that it was given before the database had them. @type {string[]} */
const linesAhead = [];
let linesWaiting = "";
let lengthRead = 0;
let firstFault = "";
let lastCatchUp = Promise.resolve();
let isCatchUpWaiting = false;
/** Set once the history is open. @type {(() => void) | undefined} */
let onNews;

/**
 * Reads the history, and follows it from then on.
 * @param {() => void} listener Called when there are new lines, or a fault.
 */
export async function openHistory(listener) {
  addEventListener("storage", ({ key }) => {
    if (!key?.startsWith(PREFIX)) return;
    // The next word here may be the one that keeps the streak, so this cannot wait for the database.
    if (onNews) giveAhead(writeOf(key));
    catchUp();
  });
  // Or the browser may delete it to make room.
  navigator.storage?.persist?.().catch(() => {});
  await catchUp();
  onNews = listener;
}

/** The lines that the game has not been given yet, whichever tab added them. */
export function newLines() {
  const lines = linesWaiting;
  linesWaiting = "";
  return lines;
}

/** Why the history is not being kept, or "". */
export const storageFault = () => firstFault;

/**
 * They come back from `newLines` even if they cannot be kept. With no lines, it only checks that they could.
 * @param {string} lines
 */
export function saveLines(lines) {
  const key = newKey();
  try {
    localStorage.setItem(key, lines);
  } catch (error) {
    refusedWrites.set(key, lines);
    noteFault(error);
  }
  giveAhead([key, lines]);
  catchUp();
}

/**
 * Saves all or none, of more lines than localStorage has room for. Returns whether it did.
 * @param {string} lines
 */
export async function saveManyLines(lines) {
  try {
    await moveWrites([newKey(), lines]);
  } catch {
    return false;
  }
  // Other tabs hear only of localStorage.
  saveLines("");
  await catchUp();
  return true;
}

/** Moves the waiting writes to the database, and reads what is new in it. */
export function catchUp() {
  if (isCatchUpWaiting) return lastCatchUp;
  isCatchUpWaiting = true;
  lastCatchUp = lastCatchUp.then(async () => {
    isCatchUpWaiting = false;
    const faultBefore = firstFault;
    if (waitingKeys().length > 0) await moveWrites().catch(noteFault);
    await readDatabase().catch(noteFault);
    waitingKeys().map(writeOf).forEach(giveAhead);
    if (linesWaiting || firstFault !== faultBefore) onNews?.();
  });
  return lastCatchUp;
}

/** @param {Write[]} others They go after those that are waiting. */
async function moveWrites(...others) {
  for (const [key] of await addWrites(() => [...waitingKeys().map(writeOf), ...others])) {
    if (!refusedWrites.delete(key)) withLocalStorage((storage) => storage.removeItem(key));
  }
}

async function readDatabase() {
  const { text, keys } = await readAfter(lengthRead);
  // The player has cleared the site's data, and starts afresh.
  if (text === null) return location.reload();
  lengthRead += text.length;
  for (const key of keys) keysGiven.add(key);
  linesWaiting += linesAhead.length > 0 ? linesOf(text).filter(isNew).join("") : text;
}

/** @param {Write} write */
function giveAhead([key, lines]) {
  if (!lines || keysGiven.has(key)) return;
  keysGiven.add(key);
  for (const line of linesOf(lines)) linesAhead.push(line);
  linesWaiting += lines;
}

/**
 * Crosses the line off, if it was given ahead. Of two equal lines, either will do.
 * @param {string} line
 */
function isNew(line) {
  const place = linesAhead.indexOf(line);
  if (place >= 0) linesAhead.splice(place, 1);
  return place < 0;
}

/** In the order of writing. */
function waitingKeys() {
  const stored = withLocalStorage(Object.keys) ?? [];
  return [...stored.filter((key) => key.startsWith(PREFIX)), ...refusedWrites.keys()].sort();
}

function newKey() {
  const number = 1 + (Number(waitingKeys().at(-1)?.split(":")[1]) || 0);
  return `${PREFIX}${String(number).padStart(6, "0")}:${Math.random().toString(36).slice(2)}`;
}

/**
 * It has no lines if another tab has just moved it.
 * @param {string} key
 * @returns {Write}
 */
function writeOf(key) {
  const lines = (refusedWrites.get(key) ?? withLocalStorage((storage) => storage.getItem(key)))?.trimEnd();
  return [key, lines ? `${lines}\n` : ""];
}

/** @type {(text: string) => string[]} */
const linesOf = (text) => text.match(/[^\n]*\n/g) ?? [];

/**
 * Where it is forbidden, even its name throws.
 * @template T
 * @param {(storage: Storage) => T} use
 */
export function withLocalStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    return void noteFault(error);
  }
}

/** @param {unknown} error */
export function noteFault(error) {
  firstFault ||= (error instanceof DOMException && FAULTS[error.name]) || "failed";
}
