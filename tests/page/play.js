// Keys, the mouse, fingers, the clock and the address.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  BOARD,
  button,
  endRound,
  exportedGames,
  fileOf,
  hears,
  inBrowser,
  newFolder,
  PAGE,
  PHONE,
  sees,
  wordhoard,
} from "./browser.js";

/** The cells of "stories", which has diagonals, on a board with no other. */
const STORIES = { board: "sxxx/xtxx/oxix/xres", cells: [0, 5, 8, 13, 10, 14, 15] };

/** Straight lines from tile to tile, a little off their middles. */
async function wayThrough(page, cells) {
  const boxes = await Promise.all(cells.map((cell) => page.getByRole("gridcell").nth(cell).boundingBox()));
  const stops = boxes.map(({ x, y, width, height }) => ({ x: x + width / 2 + 3, y: y + height / 2 - 2 }));
  return stops.slice(1).flatMap((to, at) => {
    const from = stops[at];
    return [0, 0.25, 0.5, 0.75, 1].map((part) => ({
      x: from.x + (to.x - from.x) * part,
      y: from.y + (to.y - from.y) * part,
    }));
  });
}

test("the file is at most 3 MB", () => assert.ok(statSync(PAGE).size <= 3_000_000));

test("a round is played by keys alone", () =>
  inBrowser({}, async (visit) => {
    const page = await visit(`boggle ${BOARD}`);
    assert.equal((await page.getByRole("gridcell").allTextContents()).join(""), "SNRTOIELEQuTTRSAT");
    await page.keyboard.type("ques");
    assert.equal(await page.getByRole("gridcell", { selected: true }).count(), 3);
    await page.keyboard.type("t ");
    await hears(page, "quest +2");
    await page.keyboard.type("zzz\n");
    await hears(page, "zzz:");
    // Past the words, which may need scrolling.
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await hears(page, "Hint:");
    await page.keyboard.type("inert\n");
    await hears(page, "inert +2");
    await endRound(page);
    assert.deepEqual(
      (await exportedGames(visit)).map((game) => game.points),
      [4],
    );
  }));

test("the browser keeps its shortcuts", () =>
  inBrowser({}, async (visit) => {
    const page = await visit(`boggle ${BOARD}`);
    const isLeftAlone = (key) =>
      page.evaluate((key) => dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })), key);
    for (const key of [
      { key: "r", ctrlKey: true },
      { key: "l", metaKey: true },
      { key: "ArrowLeft", altKey: true },
      { key: "F5" },
    ]) {
      assert.ok(await isLeftAlone(key), key.key);
    }
    assert.equal(await page.getByRole("gridcell", { selected: true }).count(), 0);
    assert.ok(!(await isLeftAlone({ key: "r" })));
  }));

test("the mouse drags a word, and cuts corners", () =>
  inBrowser({}, async (visit) => {
    const page = await visit(`boggle ${STORIES.board}`);
    for (const [step, { x, y }] of (await wayThrough(page, STORIES.cells)).entries()) {
      await page.mouse.move(x, y);
      if (step === 0) await page.mouse.down();
    }
    await page.mouse.up();
    await hears(page, "stories +5");
  }));

test("so does a finger, whichever way the phone is held", () =>
  inBrowser(PHONE, async (visit, context) => {
    const page = await visit(`boggle ${STORIES.board}`);
    const touch = await context.newCDPSession(page);
    await page.emulateMedia({ reducedMotion: "reduce" });
    for (const [width, height, verdict] of [
      [360, 640, "stories +5"],
      [640, 360, "stories:"],
    ]) {
      await page.setViewportSize({ width, height });
      await page.waitForFunction(() => document.documentElement.scrollHeight <= innerHeight);
      const tile = await page.locator("[role=gridcell] .face").first().boundingBox();
      assert.ok(Math.min(tile.width, tile.height) >= 56);
      for (const [step, point] of (await wayThrough(page, STORIES.cells)).entries()) {
        await touch.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints: [point] });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await hears(page, verdict);
    }
  }));

test("the goblin is played by taps", () =>
  inBrowser(PHONE, async (visit) => {
    const page = await visit("goblin 6 3");
    for (const letter of [/^Z$/, /^Q$/, /^X$/]) await button(page, letter).tap();
    await hears(page, "I win!");
    const [{ result, word }] = await exportedGames(visit);
    assert.equal(result, "lost");
    assert.equal((await page.locator(".blanks li").allTextContents()).join(""), word.toUpperCase());
  }));

test("a long search finishes while the page goes on, where the browser allows", () =>
  inBrowser({}, async (visit, context) => {
    const par = wordhoard(["par", "--letters", "6", "--vocabulary", "everyday"]).trim().split("\t").at(-1);
    const page = await visit("goblin 6 1");
    await page.keyboard.type("z");
    await page.waitForFunction(() => document.body.matches(".thinking"), null, { polling: "raf" });
    await sees(page, new RegExp(`Par\\D+${par}`));

    await context.addInitScript("delete WebAssembly.Suspending; delete WebAssembly.promising");
    const hasty = await visit("goblin 6 9 repeats");
    await hasty.keyboard.type("?");
    await hears(hasty, "Hint");
  }));

test("verdicts move, unless the player would rather not", async () => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    await inBrowser({ reducedMotion }, async (visit) => {
      const page = await visit(`boggle ${BOARD}`);
      for (const word of ["quest", "zzz", "zzz"]) {
        const motions = await page.evaluate(async (word) => {
          for (const motion of document.getAnimations()) motion.cancel();
          for (const key of [...word, "Enter"]) dispatchEvent(new KeyboardEvent("keydown", { key }));
          await new Promise((resolve) => setTimeout(resolve));
          return document.getAnimations().length;
        }, word);
        assert.equal(motions > 0, reducedMotion !== "reduce", word);
      }
    });
  }
});

test("the clock ends a round, but not in a hidden tab", () =>
  inBrowser({}, async (visit, context) => {
    await context.clock.install();
    const page = await visit(`boggle ${BOARD} time 60`);
    const setHidden = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await setHidden(true);
    await context.clock.runFor(100_000);
    await setHidden(false);
    await button(page, "Play on").click();
    await button(page, "End").waitFor();
    await context.clock.runFor(61_000);
    await hears(page, "Rival wins");
  }));

test("the address follows the game, and Back goes back", () =>
  inBrowser({}, async (visit) => {
    const page = await visit("");
    await button(page, "Statistics").click();
    assert.match(page.url(), /#stats$/);
    await page.reload();
    await button(page, "Export").waitFor();
    await page.goBack();
    await button(page, "Goblin").waitFor();
    await page.goForward();
    await button(page, "Export").waitFor();
  }));

test("a bad link gets home and a message, and stays text", () =>
  inBrowser({}, async (visit) => {
    for (const line of ["<i>x</i>", "x".repeat(100_000), "goblin 99999999999"]) {
      const page = await visit(line);
      await hears(page, "Sorry");
      await button(page, "Goblin").waitFor();
      assert.equal(await page.locator("i").count(), 0);
      await page.goto(`${page.url().split("#")[0]}#%zz`);
      await hears(page, "%zz");
    }
  }));

test("the line to share is copied", () =>
  inBrowser({ permissions: ["clipboard-read", "clipboard-write"] }, async (visit) => {
    const page = await visit("daily 2027-03-01");
    await page.keyboard.type("ship\n");
    await button(page, "Share").click();
    await sees(page, "Wordhoard 2027-03-01");
    await hears(page, "Copied");
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^Wordhoard 2027-03-01 .* 1\/\d+ words/);
  }));

test("a page takes a list of one's own", () =>
  inBrowser({}, async (visit) => {
    const mine = join(newFolder(), "mine.html");
    wordhoard(["pack", fileOf("snoe\nzebra\n"), "--into", PAGE, "-o", mine]);
    const page = await visit(`boggle ${BOARD}`, mine);
    await page.keyboard.type("quest snoe ");
    await hears(page, "snoe +1");
    await sees(page, "1/1");
  }));

test("a Spanish page has a button for ñ", () =>
  inBrowser(PHONE, async (visit) => {
    const spanish = join(newFolder(), "spanish.html");
    wordhoard(["pack", fileOf("año\n"), "--language", "es", "--into", PAGE, "-o", spanish]);
    const page = await visit("goblin", spanish);
    for (const letter of [/^A$/, /^Ñ$/, /^O$/]) await button(page, letter).tap();
    await hears(page, "You win");
  }));

test("results define a word, and a copied code challenges a friend", () =>
  inBrowser({ permissions: ["clipboard-read", "clipboard-write"] }, async (visit, context) => {
    await context.clock.install();
    const page = await visit(`boggle ${BOARD}`);
    await page.keyboard.type("quest\n");
    await endRound(page);
    await sees(page, wordhoard(["define", "quest"]).split("\t")[1].slice(0, 20));
    await context.clock.runFor(1000);
    await button(page, "Share").click();
    await hears(page, "Copied");
    const code = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(code, /^\w+$/);
    await inBrowser({}, async (visit) => {
      const friend = await visit("");
      await button(friend, "Challenge").click();
      await friend.getByRole("textbox").fill(code);
      await friend.keyboard.press("Enter");
      await sees(friend, "1 word, 2 points");
      await button(friend, "Start").waitFor();
    });
  }));
