// The browser's own controls, focus and scrolling.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BOARD, button, endRound, hears, inBrowser, PHONE, sees } from "./browser.js";

const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

test("a setting is a labelled select, which keeps its focus and its value", () =>
  inBrowser({}, async (visit) => {
    const select = (await visit("settings")).getByRole("combobox", { name: /size|board/i });
    await select.focus();
    await select.press("ArrowDown");
    assert.ok(await hasFocus(select));
    assert.equal(await select.locator(":checked").textContent(), "5x5");
    assert.equal(await (await visit("boggle")).getByRole("gridcell").count(), 25);
  }));

test("a name is typed in a field, and can be mended in the middle", () =>
  inBrowser(PHONE, async (visit) => {
    const page = await visit("players");
    await button(page, "New").tap();
    const field = page.getByRole("textbox", { name: "name" });
    assert.ok(await hasFocus(field));
    await page.keyboard.type("zë");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.type("oo");
    await page.keyboard.press("Backspace");
    assert.equal(await field.inputValue(), "Zoë");
    await page.keyboard.press("Enter");
    await sees(page, "Hello, Zoë");
  }));

test("focus, selection and scroll outlast the clock's ticks", () =>
  inBrowser({ ...PHONE, viewport: { width: 320, height: 520 } }, async (visit, context) => {
    await context.clock.install();
    const page = await visit(`boggle ${BOARD} time 60`);
    await page.keyboard.type("quest sitter inert squire tattle letter squirt ");
    await button(page, /left/i).tap();
    await page.getByRole("heading").selectText();
    await button(page, "Rotate").focus();
    await page.locator(".pane").evaluate((pane) => pane.scrollTo(0, 5));
    await context.clock.runFor(30_000);
    await sees(page, /^0:[23]\d$/);
    assert.ok(await hasFocus(button(page, "Rotate")));
    assert.equal(await page.evaluate(() => String(getSelection())), "Boggle");
    assert.equal(await page.locator(".pane").evaluate((pane) => pane.scrollTop), 5);
  }));

test("the arrow keys scroll what has nothing to choose, and keep a chosen word in view", () =>
  inBrowser({ viewport: { width: 640, height: 360 } }, async (visit, context) => {
    const rules = await visit("rules");
    await rules.keyboard.press("PageDown");
    await rules.waitForFunction(() => scrollY > 0);

    await context.clock.install();
    const page = await visit(`boggle ${BOARD}`);
    await endRound(page);
    await context.clock.runFor(1000);
    await page.keyboard.press("End");
    const last = page.getByRole("listitem").last().getByRole("button");
    assert.equal(await last.getAttribute("aria-current"), "true");
    const [word, pane] = [await last.boundingBox(), await page.locator(".pane").boundingBox()];
    assert.ok(word.y >= pane.y && word.y + word.height <= pane.y + pane.height);
  }));

test("a turned board is tapped where its tiles now are", () =>
  inBrowser({ ...PHONE, reducedMotion: "reduce" }, async (visit) => {
    const page = await visit(`boggle ${BOARD}`);
    const tile = (cell) => page.getByRole("gridcell").nth(cell);
    const topRight = await tile(3).boundingBox();
    await button(page, "Rotate").tap();
    assert.deepEqual(await tile(0).boundingBox(), topRight);
    for (const cell of [1, 6, 10, 10]) await tile(cell).tap();
    await hears(page, "net +1");
  }));

const middleOf = async (control) => {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

/** Gives a function that plays one stroke of a finger, with its times written in, so that a slow machine makes no odds. */
async function fingerOn(page, context) {
  const touch = await context.newCDPSession(page);
  let timestamp = Date.now() / 1000;
  return async (points, last = "touchEnd") => {
    const send = (type, touchPoints) => {
      timestamp += 0.02;
      return touch.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    };
    timestamp += 0.1;
    for (const [step, point] of points.entries()) await send(step ? "touchMove" : "touchStart", [point]);
    await send(last, []);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  };
}

test("the second tap of a pair is dropped, and the third is not", () =>
  inBrowser(PHONE, async (visit, context) => {
    const page = await visit(`boggle ${BOARD}`);
    const stroke = await fingerOn(page, context);
    const pause = await middleOf(button(page, "Pause"));
    await stroke([pause]);
    await stroke([pause]);
    await hears(page, "Paused.");
    await stroke([pause]);
    await sees(page.locator("dialog:modal"), "End this round now?");
    await page.keyboard.press("Escape");
    await button(page, "Hint").waitFor();
  }));

test("a cancelled drag enters nothing, and a tap straight after a fast one works", () =>
  inBrowser(PHONE, async (visit, context) => {
    const page = await visit(`boggle ${BOARD}`);
    const stroke = await fingerOn(page, context);
    const [s, ...net] = await Promise.all([0, 1, 6, 10].map((cell) => middleOf(page.getByRole("gridcell").nth(cell))));
    const hint = await middleOf(button(page, "Hint"));
    await stroke(net, "touchCancel");
    await stroke([s]);
    await button(page, "Clear").waitFor();
    await stroke(net);
    await hears(page, "net +1");
    await stroke([hint]);
    await hears(page, "Hint:");
  }));

test("a word of 16 tapped letters fits between its buttons, and the board stays still", () =>
  inBrowser(PHONE, async (visit) => {
    const page = await visit("boggle comm/cinu/atio/wwsn");
    const before = await page.getByRole("grid").boundingBox();
    for (const cell of [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12]) {
      await page.getByRole("gridcell").nth(cell).tap();
    }
    assert.deepEqual(await page.getByRole("grid").boundingBox(), before);
    assert.ok((await page.locator(".draft").boundingBox()).height < 30);
    await button(page, "Enter").tap();
    await hears(page, "not in the dictionary");
  }));

test("at the table, each word has its verdict, path and meaning", () =>
  inBrowser(PHONE, async (visit) => {
    const page = await visit("table");
    await page.getByRole("textbox", { name: "Board" }).fill("pers late sind");
    await page.getByRole("textbox", { name: "Words" }).fill("plate zebra\nsin");
    await sees(page, "dish");
    await sees(page, "zebra: not on the board");
    await button(page, "plate").tap();
    assert.equal(await page.getByRole("gridcell", { selected: true }).count(), 5);
    await button(page, "All words").tap();
    await sees(page, "plain");
  }));
