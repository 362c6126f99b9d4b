// The history in localStorage, which has no lock. So each write takes a key of its own, and no
// tab can overwrite another's. The keys sort in the order of writing.

const PREFIX = "wordhoard:";
/** Tells the game that the lines it was given have gone. */
const AFRESH = "\0";

/** @type {Set<string>} */
const keysRead = new Set();
let linesWaiting = "";
let keyCount = 0;

/** The lines that the game has not been given yet, whichever tab added them. */
export function newLines() {
  catchUp();
  const lines = linesWaiting;
  linesWaiting = "";
  return lines;
}

/**
 * Returns why they cannot be saved, or "". With no lines, it only checks that it could.
 * @param {string} lines
 */
export function saveLines(lines) {
  catchUp();
  const key = `${PREFIX}${String(keysRead.size).padStart(6, "0")}:${Math.random().toString(36).slice(2, 8)}`;
  try {
    localStorage.setItem(lines ? key : "wordhoard", lines);
    if (!lines) localStorage.removeItem("wordhoard");
    return "";
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return isFull ? "full" : "forbidden";
  }
}

function catchUp() {
  try {
    if (localStorage.length !== keyCount) readNewKeys();
  } catch {
    // It is forbidden, which `saveLines` reports.
  }
}

function readNewKeys() {
  const keys = Object.keys(localStorage);
  const ours = keys.filter((key) => key.startsWith(PREFIX));
  keyCount = keys.length;
  if (ours.length < keysRead.size) {
    // The player has started afresh.
    keysRead.clear();
    linesWaiting = AFRESH;
  }
  for (const key of ours.filter((key) => !keysRead.has(key)).sort()) {
    keysRead.add(key);
    linesWaiting += `${localStorage.getItem(key)?.trimEnd()}\n`;
  }
}
