// What makes the page an app: it keeps its matches, has four languages, and plays offline.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { BOARD, button, inBrowser, newFolder, sees } from "./browser.js";
import { boardIn, DATE, WORD } from "./daily.js";
import { hosted } from "./host.js";

async function tilesOf(page) {
  await page.getByRole("gridcell").first().waitFor();
  const tiles = await page.getByRole("gridcell").allTextContents();
  return tiles.map((tile) => tile.trim().toLowerCase()[0]).join("");
}

const goTo = (page, line) => page.evaluate((line) => location.assign(`#${line}`), line);

test("a match outlasts a reload, Back and Forward, and its tab", () =>
  inBrowser({}, async (visit) => {
    const page = await visit("");
    await goTo(page, `boggle ${BOARD} untimed`);
    await tilesOf(page);
    await page.keyboard.type("sitter\n");
    await page.reload();
    await sees(page, "sitter");
    await page.evaluate(() => history.back());
    await button(page, "Continue").waitFor();
    await page.evaluate(() => history.forward());
    await sees(page, "sitter");
    await page.keyboard.type("quest\n");
    await page.close();
    const next = await visit("");
    await button(next, "Continue").click();
    await sees(next, "sitter");
    await sees(next, "quest");
  }));

test("a tab shows another's word, and keeps one that was entered as it closed", () =>
  inBrowser({}, async (visit) => {
    const [watcher, page] = [await visit(`daily ${DATE}`), await visit(`daily ${DATE}`)];
    await page.keyboard.type(`${WORD}\n`);
    await page.close();
    await sees(watcher, WORD);
    await watcher.close();
    await sees(await visit(`daily ${DATE}`), WORD);
  }));

test("each language has the command's daily board", () =>
  inBrowser({}, async (visit) => {
    const page = await visit("");
    for (const language of ["es", "fr", "de", "en"]) {
      await goTo(page, `settings language ${language}`);
      await page.getByRole("combobox").first().waitFor();
      await goTo(page, `daily ${DATE}`);
      assert.equal(await tilesOf(page), boardIn(language));
    }
  }));

test("keys that are typed while it loads are kept", () =>
  hosted((site, host) =>
    inBrowser({ site }, async (_, context) => {
      const [page, typing] = [await context.newPage(), new EventTarget()];
      const typed = once(typing, "done");
      host.answer = (response, file) => {
        response.write(file.subarray(0, file.length / 2));
        typed.then(() => response.end(file.subarray(file.length / 2)));
      };
      await page.goto(`${site}#daily ${DATE}`, { waitUntil: "commit" });
      await page.locator("#sorry[hidden]").waitFor({ state: "attached" });
      await page.keyboard.type(`${WORD}\n`);
      typing.dispatchEvent(new Event("done"));
      await sees(page, `${WORD} +`);
    }),
  ));

test("the site plays with no network, and takes a new version without losing a match", () =>
  hosted((site, host) =>
    inBrowser({ site, profile: newFolder() }, async (visit, context) => {
      const page = await visit(`boggle ${BOARD} untimed`);
      await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
      const tools = await context.newCDPSession(page);
      assert.deepEqual((await tools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
      await page.keyboard.type("sitter\n");
      host.isDown = true;
      await sees(await visit("continue"), "sitter");

      host.files["index.html"] = host.files["index.html"].toString().replace("<head>", '<head id="new">');
      host.isDown = false;
      // A slow download is for the visit after.
      for (let tries = 5; tries > 0 && !(await page.locator("#new").count()); tries--) await page.reload();
      host.isDown = true;
      const next = await visit("continue");
      await sees(next, "sitter");
      assert.equal(await next.locator("#new").count(), 1);
    }),
  ));
