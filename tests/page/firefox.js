// The main ways of losing a game, in a stock Firefox. Playwright can drive only its own build.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { boardIn, DATE, WORD } from "./daily.js";
import { hosted } from "./host.js";
import { sample, store, waitingWrites } from "./stored.js";

const { PAGE, FIREFOX = execFileSync("which", ["firefox"], { encoding: "utf8" }).trim() } = process.env;
const ROUND = "boggle snrt/oiel/eqtt/rsat untimed";

const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX });
after(() => browser.close());

/** Lends `use` a profile of its own, in which no script may fail. */
async function inFirefox(address, use) {
  const [context, faults] = [await browser.createBrowserContext(), []];
  const visit = async (line) => {
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    await page.goto(`${address}#${encodeURI(line)}`);
    await page.waitForSelector("button");
    return page;
  };
  await use(visit).finally(() => context.close());
  assert.deepEqual(faults, []);
}

const fromFile = (use) => inFirefox(pathToFileURL(PAGE), use);
const sees = (page, text) =>
  page.waitForFunction((text) => document.getElementById("room").textContent.includes(text), { polling: 100 }, text);
const goTo = (page, line) => page.evaluate((line) => location.assign(`#${line}`), line);

test("a match outlasts a reload, Back, and its tab", () =>
  fromFile(async (visit) => {
    const page = await visit(ROUND);
    await page.keyboard.type("sitter\n");
    await page.reload();
    await sees(page, "sitter");
    await goTo(page, "");
    await sees(page, "Continue");
    await page.evaluate(() => history.back());
    await sees(page, "sitter");
    await page.keyboard.type("quest\n");
    await page.close();
    await sees(await visit("continue"), "quest");
  }));

test("the last release's history comes over, and tabs share their words", () =>
  fromFile(async (visit) => {
    const page = await visit("player");
    await store(page, sample("browser-v1.json"));
    await page.reload();
    await sees(page, "Zoë");
    await page.waitForFunction(`(${waitingWrites})() === 0`);
    await goTo(page, `daily ${DATE}`);
    const other = await visit(`daily ${DATE}`);
    await other.keyboard.type(`${WORD}\n`);
    await other.close();
    await sees(page, WORD);
    await sees(await visit("player"), "Zoë");
  }));

test("with no network, the site has the command's daily board in another language", () =>
  hosted((site, host) =>
    inFirefox(site, async (visit) => {
      const first = await visit("settings language es");
      await first.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
      host.isDown = true;
      const page = await visit(`daily ${DATE}`);
      const tiles = await page.$$eval('[role="gridcell"]', (all) => all.map((tile) => tile.textContent.trim()[0]));
      assert.equal(tiles.join("").toLowerCase(), boardIn("es"));
    }),
  ));
