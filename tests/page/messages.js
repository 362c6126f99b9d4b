// The page in other languages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BOARD, inBrowser, PHONE, sees } from "./browser.js";

const LINES = [
  "",
  "rules",
  "settings",
  "stats",
  "player",
  "together",
  "lessons",
  "table",
  "goblin",
  "daily",
  `boggle ${BOARD}`,
];

/** The text of whatever spills out of its box or off the screen. */
const spilled = (page) =>
  page.locator("button, select, h1, h2, p, dt, dd, th, td, label").evaluateAll((all) =>
    all
      .filter((one) => one.closest("main") && one.clientWidth > 0 && !one.matches(".logo"))
      .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.getBoundingClientRect().right > innerWidth + 1)
      .map((one) => one.textContent),
  );

for (const locale of ["es-MX", "fr-CA", "de-AT"]) {
  test(`every page fits a phone in ${locale}`, () =>
    inBrowser({ ...PHONE, locale }, async (visit) => {
      for (const line of LINES) {
        const page = await visit(line);
        assert.equal(await page.locator("html").getAttribute("lang"), locale.slice(0, 2));
        assert.deepEqual(await spilled(page), [], line);
        await page.close();
      }
    }));
}

test("the setting changes the messages, and the words keep their own language", () =>
  inBrowser({ locale: "it-IT" }, async (visit) => {
    const settings = await visit("settings");
    await settings.getByLabel("Messages").selectOption({ label: "Deutsch" });
    await sees(settings, "Einstellungen");
    const round = await visit(`boggle ${BOARD}`);
    assert.equal(await round.locator("html").getAttribute("lang"), "de");
    assert.equal(await round.getByRole("row").first().getAttribute("lang"), "en");
  }));
