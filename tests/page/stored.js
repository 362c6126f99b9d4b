// Puts the golden samples into a browser's storage.

import { readFileSync } from "node:fs";

const read = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");

/** The lines that each sample holds. */
export const HISTORY = read("history-v1.jsonl") + read("history-v2.jsonl");

export const sample = (name) => JSON.parse(read(name));

export const store = (page, sample) =>
  page.evaluate(async ({ localStorage: texts, history, receipts }) => {
    Object.assign(localStorage, texts);
    if (!history) return;
    const opening = indexedDB.open("wordhoard", 1);
    opening.onupgradeneeded = () => {
      const pieces = opening.result.createObjectStore("history");
      for (const [number, piece] of history.entries()) pieces.put(piece, number);
      opening.result.createObjectStore("receipts").put(new Map(Object.entries(receipts)), 0);
    };
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    opening.result.close();
  }, sample);

/** For a page to run. */
export const waitingWrites = () => Object.keys(localStorage).filter((key) => key.startsWith("wordhoard:")).length;
