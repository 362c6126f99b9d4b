// Small texts, by name. They are in localStorage, which has taken a write by the time that it
// returns, so a tab can close at any moment.

import { noteFault, withLocalStorage } from "./storage.js";

const TEXT_PREFIX = "wordhoard-";

/** What the browser refused, which lasts as long as the tab. @type {Map<string, string>} */
const refusedTexts = new Map();

/**
 * Returns "" unless the browser refused it.
 * @param {string} entry The name, and from the next line on the text.
 */
export function putText(entry) {
  const [name] = entry.split("\n", 1);
  const text = entry.slice(name.length + 1);
  try {
    if (text) localStorage.setItem(TEXT_PREFIX + name, text);
    else localStorage.removeItem(TEXT_PREFIX + name);
    refusedTexts.delete(name);
  } catch (error) {
    refusedTexts.set(name, text);
    noteFault(error);
  }
  return refusedTexts.has(name) ? "refused" : "";
}

/** @param {string} name */
export function getText(name) {
  return refusedTexts.get(name) ?? withLocalStorage((storage) => storage.getItem(TEXT_PREFIX + name)) ?? "";
}
