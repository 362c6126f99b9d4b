// The browser's own controls, focus and scrolling.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BOARD, button, hears, inBrowser, PHONE, sees } from "./browser.js";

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
    await button(page, "End").click();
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
