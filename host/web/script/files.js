// Export and Import.

import { byId } from "./elements.js";
import { saveManyLines } from "./storage.js";

/** In bytes: some 25 years of a household's play. */
export const LARGEST_IMPORT = 128 << 20;

/** @param {File} file */
export function saveFile(file) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
}

/**
 * The services that the game needs for them.
 * @param {(input: string | object) => void} send
 * @returns {import("./game.js").Services}
 */
export function fileServices(send) {
  const chooser = /** @type {HTMLInputElement} */ (byId("file"));
  let chosen = new Uint8Array();
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    // Or choosing the same file again would be no change.
    chooser.value = "";
    if (!file) return;
    if (file.size > LARGEST_IMPORT) return send({ stored: false });
    document.body.classList.add("thinking");
    chosen = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
    send("import");
  });
  return {
    download: (lines) => saveFile(new File([lines], "history.jsonl", { type: "application/jsonl" })),
    chooseFile: () => chooser.click(),
    takeFile() {
      const file = chosen;
      chosen = new Uint8Array();
      return file;
    },
    store(lines) {
      // Until the game has these lines, it would take them for new in another file.
      chooser.disabled = true;
      saveManyLines(lines).then((stored) => {
        chooser.disabled = false;
        send({ stored });
      });
    },
  };
}
