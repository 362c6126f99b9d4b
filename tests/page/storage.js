// What earlier releases stored, mishaps on the way to the database, and years of history.

import assert from "node:assert/strict";
import { test } from "node:test";
import { exported, exportedGames, fileOf, hears, importFile, inBrowser, sees } from "./browser.js";
import { DATE, WORD } from "./daily.js";
import { HISTORY, sample, store, waitingWrites } from "./stored.js";

const DAILY = `daily ${DATE}`;
const BLANK = fileOf("<button>Blank</button>", "blank.html");
const lineOf = (points) => `{"version":1,"game":"boggle","result":"won","board":"ab/cd","points":${points}}\n`;

test("a history in localStorage comes over once, with two tabs at it and an old one still writing", () =>
  inBrowser({}, async (visit) => {
    const old = await visit("", BLANK);
    await store(old, sample("browser-v1.json"));
    const later = Array.from({ length: 20 }, (_, points) => lineOf(points));
    const writing = old.evaluate(async (lines) => {
      for (const [at, line] of lines.entries()) {
        localStorage.setItem(`wordhoard:0001${at + 10}:old`, line);
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    }, later);
    const [tab] = await Promise.all([visit("stats"), visit("stats"), writing]);
    await old.waitForFunction(`(${waitingWrites})() === 0`);
    assert.equal(await exported(visit), HISTORY + later.join(""));
    await tab.evaluate(() => dispatchEvent(new Event("focus")));
    assert.equal(await exported(() => tab), HISTORY + later.join(""));
  }));

test("the golden database opens, though its last tab closed in the middle of a move", () =>
  inBrowser({}, async (visit) => {
    await store(await visit("", BLANK), sample("browser-v2.json"));
    assert.equal(await exported(visit), HISTORY);
    const page = await visit("continue");
    await page.keyboard.type("plate\n");
    await hears(page, /already/i);
  }));

test("while the database fails, the game says so, and its words wait for it", () =>
  inBrowser({}, async (visit) => {
    const page = await visit(DAILY);
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...args) {
        put.apply(this, args).onsuccess = () => window.isMended || this.transaction.abort();
      };
    });
    await page.keyboard.type(`${WORD}\n`);
    await hears(page, "storage has failed");
    assert.equal(await page.evaluate(waitingWrites), 1);
    await page.evaluate("window.isMended = true; dispatchEvent(new Event('focus'))");
    await page.waitForFunction(`(${waitingWrites})() === 0`);
    await page.goto(page.url().replace(/#.*/, "#stats"));
    for (const from of [() => page, visit]) assert.equal((await exportedGames(from)).length, 1);
  }));

test("it says so if a match cannot be saved", () =>
  inBrowser({}, async (visit) => {
    const page = await visit("goblin 6 9");
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await page.keyboard.type("z");
    await hears(page, "storage is full");
  }));

test("a tab starts afresh once the site's data is cleared", () =>
  inBrowser({}, async (visit) => {
    const page = await visit("stats");
    await importFile(page, fileOf(HISTORY));
    await hears(page, "Imported");
    const reloading = page.waitForEvent("load");
    await page.evaluate(() => {
      indexedDB.deleteDatabase("wordhoard").onsuccess = () => dispatchEvent(new Event("focus"));
    });
    await reloading;
    assert.equal(await exported(() => page), "");
  }));

test("more than localStorage holds is imported, and a word then writes only the last piece", () =>
  inBrowser({}, async (visit) => {
    const long = `{"version":99,"note":"${"🎲 and dice".repeat(1000)}"}\n`;
    const years = Array.from({ length: 600 }, (_, points) => lineOf(points) + long).join("");
    const stats = await visit("stats");
    await importFile(stats, fileOf(years));
    await hears(stats, "600");
    assert.ok((await exported(visit)) === years);
    await stats.close();

    const page = await visit(DAILY);
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (value, key) {
        window.longest = Math.max(window.longest ?? 0, value.length ?? 0);
        return put.call(this, value, key);
      };
    });
    await page.keyboard.type(`${WORD}\n`);
    await sees(page, WORD);
    await page.waitForFunction(`(${waitingWrites})() === 0`);
    const longest = await page.evaluate("window.longest");
    assert.ok(longest > 0 && longest <= 30_000, `${longest}`);
  }));

test("it asks the browser to keep its storage", () =>
  inBrowser({}, async (visit, context) => {
    await context.addInitScript("(navigator.storage ?? {}).persist = async () => (window.wasAsked = true)");
    assert.ok(await (await visit("")).evaluate("window.wasAsked"));
  }));
