// What the teacher's pages ask of the browser: to save, send and print, and to read many files.

import { byId, make } from "./elements.js";
import { LARGEST_IMPORT, saveFile } from "./files.js";
import { canType } from "./input.js";

/** @typedef {{name: string, text: string}} TextFile As host/school/src/lessons/device.rs writes it. */

/**
 * The services that the game needs for that.
 * @param {(input: string | object) => void} send
 * @returns {import("./game.js").Services}
 */
export function schoolServices(send) {
  return {
    saveCsv(json) {
      const { name, text } = /** @type {TextFile} */ (JSON.parse(json));
      saveFile(new File([text], name, { type: "text/csv" }));
    },
    give: (json) => void giveFile(JSON.parse(json)),
    savePage: (json) => savePage(JSON.parse(json)),
    progress: (text) => document.body.setAttribute("data-progress", text),
    print: printHtml,
    chooseFiles: () => chooseFiles(send),
  };
}

/**
 * A tablet hides its downloads, so there it goes by the share sheet.
 * @param {TextFile} given
 */
async function giveFile({ name, text }) {
  const files = [new File([text], name, { type: "text/plain" })];
  if (canType() || !navigator.share || !navigator.canShare?.({ files })) return saveFile(files[0]);
  await navigator.share({ files }).catch(() => saveFile(files[0]));
}

/**
 * Saves this very page, without what it has painted or its site's parts.
 * @param {TextFile} lesson
 */
function savePage({ name, text }) {
  const copy = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  for (const extra of copy.querySelectorAll(`${SITE_PARTS}, #news > *, body > iframe`)) extra.remove();
  copy.querySelector("#room")?.replaceWith(unpaintedRoom);
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  copy.querySelector("#lesson")?.replaceChildren(btoa(bytes.join("")));
  saveFile(new File([`<!doctype html>\n${copy.outerHTML}\n`], name, { type: "text/html" }));
}

const SITE_PARTS = 'head > script, link[rel="manifest"], link[rel="apple-touch-icon"]';
const unpaintedRoom = byId("room").cloneNode(true);

/** @param {string} html */
function printHtml(html) {
  document.querySelector("body > iframe")?.remove();
  // Firefox prints nothing of a frame that is not displayed.
  const frame = /** @type {HTMLIFrameElement} */ (make("iframe.printed", { srcdoc: html, inert: "" }));
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.body.append(frame);
}

/** @param {(input: object) => void} send */
function chooseFiles(send) {
  const chooser = /** @type {HTMLInputElement} */ (byId("files"));
  chooser.onchange = async () => {
    const files = [...(chooser.files ?? [])];
    // Or choosing the same files again would be no change.
    chooser.value = "";
    /** @param {File} file */
    const read = async (file) => [file.name, file.size > LARGEST_IMPORT ? "" : await file.text().catch(() => "")];
    if (files.length > 0) send({ files: await Promise.all(files.map(read)) });
  };
  chooser.click();
}
