// Storage, Export and Import.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  BOARD,
  button,
  endRound,
  exported,
  exportedGames,
  fileOf,
  hears,
  importFile,
  inBrowser,
  newFolder,
  sees,
  wordhoard,
} from "./browser.js";

const GOLDEN = readFileSync(new URL("../samples/history-v1.jsonl", import.meta.url), "utf8");
const DATE = "2027-03-01";

test("two tabs and a restart lose nothing", async () => {
  const [profile, board] = [newFolder(), wordhoard(["roll", "--date", DATE]).trim()];
  const { words } = JSON.parse(wordhoard(["solve", board, "--vocabulary", "everyday", "--json"]));
  const halves = [words.slice(0, 12), words.slice(12, 24)].map((half) => half.map(({ word }) => word));
  await inBrowser({ profile }, async (visit) => {
    const tabs = [await visit(`daily ${DATE}`), await visit(`daily ${DATE}`)];
    await Promise.all(tabs.map((tab, at) => tab.keyboard.type(`${halves[at].join(" ")} `)));
  });
  await inBrowser({ profile }, async (visit) => {
    await sees(await visit(`daily ${DATE}`), `24/${words.length}`);
    assert.deepEqual((await exportedGames(visit)).map(({ word }) => word).sort(), halves.flat().sort());
  });
});

test("the command reads what is exported", () =>
  inBrowser({}, async (visit) => {
    const [page, home] = [await visit(`boggle ${BOARD}`), newFolder()];
    await page.keyboard.type("sitter\n");
    await endRound(page);
    const folder = join(home, process.platform === "darwin" ? "Library/Application Support" : "", "wordhoard");
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "history.jsonl"), await exported(visit));
    assert.deepEqual(
      JSON.parse(wordhoard(["stats", "--json"], { home })).games.map((game) => game.points),
      [3],
    );
  }));

test("an import adds only what is new", () =>
  inBrowser({}, async (visit) => {
    const page = await visit("stats");
    const twin = `${GOLDEN.split("\n")[1]}\n`;
    const later = '{"version":99,"game":"chess"}\n';
    const respelled = `\ufeff${GOLDEN.replaceAll('"version":1,', "").replaceAll("}\n", ', "version": 1}\r\n')}torn{\n`;
    for (const [file, answer] of [
      [GOLDEN, "5 new games"],
      [GOLDEN, "0 new games"],
      [GOLDEN + twin + later, "1 new game"],
      [Buffer.from([0, 255, 10, 200]), "not a history"],
      [respelled, "0 new games"],
      ['{"version":"1.0.0"}\n', "not a history"],
    ]) {
      await importFile(page, fileOf(file));
      await hears(page, answer);
    }
    // The twin is older than the last game, so a line after it says how things stand.
    assert.equal((await exported(visit)).replace(/.*"event":"merged".*\n$/, ""), GOLDEN + twin + later);
  }));

for (const [cause, breakStorage] of Object.entries({
  full: `Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError");
  }`,
  forbidden: `for (const name of ["localStorage", "indexedDB"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } });
  }`,
})) {
  test(`with storage ${cause}, it plays, says so once, and exports`, () =>
    inBrowser({}, async (visit, context) => {
      await context.addInitScript(breakStorage);
      const page = await visit("goblin 6 1");
      await hears(page, cause);
      await page.keyboard.type("z");
      await hears(page, "I win!");
      await page.goto(page.url().replace(/#.*/, "#stats"));
      await button(page, "Export").waitFor();
      assert.equal(await page.getByText(cause).count(), 0);
      await importFile(page, fileOf(GOLDEN));
      await hears(page, "no room");
      assert.equal((await exportedGames(() => page)).length, 1);
    }));
}
