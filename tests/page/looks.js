// Every page, on a phone, on its side and on a desktop, in both themes. With PICTURES set to a folder, it saves each there.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { BOARD, inBrowser, PHONE } from "./browser.js";

/** Each page's line, and the keys that lead on to it. The same line would come back to the same match. */
const PAGES = {
  home: ["", ""],
  mistake: ["dance", ""],
  round: [`boggle ${BOARD}`, "quest sitter inert squire tattle letter squirt"],
  refusal: ["boggle 5x5 seed 1", "zzz "],
  results: [`boggle ${BOARD} rival 4`, "quest ", "End", "y"],
  question: [`boggle ${BOARD} rival 5`, "", "End"],
  cheer: ["boggle ca/xt vocabulary basic", "cat act tax "],
  share: ["daily 2027-03-01", "ship ", "Share"],
  challenge: ["challenge", "nonsense\n"],
  table: ["table", "pers late sind\tplate zebra"],
  daily: ["daily 2027-03-01", "ship ", "Pause"],
  goblin: ["goblin 6 8 seed 1", "eaoiuz?"],
  ending: ["goblin 6 2 seed 1", "zq"],
  long: ["goblin 16 20 repeats seed 1", "eiz"],
  statistics: ["stats", ""],
  rules: ["rules", ""],
  players: ["players", ""],
  naming: ["players", "nAnn"],
  together: ["together", "nAnn\nnBo\n"],
  settings: ["settings", ""],
};

const DEVICES = {
  phone: PHONE,
  side: { ...PHONE, viewport: { width: 640, height: 360 } },
  desktop: { viewport: { width: 1280, height: 800 } },
};
/** These are played, and so must be whole without scrolling. */
const PLAYED = ["home", "round", "refusal", "results", "daily", "goblin"];

async function forEachPage(visit, look) {
  for (const [title, [line, keys, last, answer]] of Object.entries(PAGES)) {
    const page = await visit(line);
    for (const [part, text] of keys.split("\t").entries()) {
      if (part > 0) await page.keyboard.press("Tab");
      await page.keyboard.type(text);
    }
    if (last) await page.getByRole("button", { name: last }).click();
    if (answer) await page.keyboard.type(answer);
    await look(page, title);
    await page.close();
  }
}

/** What crosses a side of the window, or holds more than its width. */
const cutOff = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("main :not(svg, svg *, option)")]
      .filter((part) => {
        const { left, right } = part.getBoundingClientRect();
        const spills = part.matches("p, button, td, .pane, .caption") && part.scrollWidth > part.clientWidth + 1;
        return left < 0 || right > document.documentElement.clientWidth || spills;
      })
      .map((part) => part.outerHTML.slice(0, 200)),
  );

for (const [name, device] of Object.entries(DEVICES)) {
  for (const colorScheme of ["light", "dark"]) {
    test(`every page fits a ${colorScheme} ${name}, and axe finds nothing`, () =>
      inBrowser({ ...device, colorScheme, reducedMotion: "reduce" }, (visit) =>
        forEachPage(visit, async (page, title) => {
          const { PICTURES } = process.env;
          if (PICTURES) await page.screenshot({ path: join(PICTURES, `${title}-${name}-${colorScheme}.png`) });
          await page.evaluate(axe.source);
          const { violations } = await page.evaluate(() => window.axe.run());
          assert.deepEqual(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            [],
            title,
          );
          assert.deepEqual(await cutOff(page), [], title);
          const scrolls = await page.evaluate(() => document.documentElement.scrollHeight > innerHeight);
          assert.ok(!(scrolls && PLAYED.includes(title)), `${title} scrolls`);
        }),
      ));
  }
}

test("every page reflows when a desktop zooms to 400%", () =>
  inBrowser({ viewport: { width: 320, height: 256 }, reducedMotion: "reduce" }, (visit) =>
    forEachPage(visit, async (page, title) => assert.deepEqual(await cutOff(page), [], title)),
  ));

test("the board stays still while words are made and messages come", async () => {
  for (const device of Object.values(DEVICES)) {
    await inBrowser(device, async (visit) => {
      const page = await visit(`boggle ${BOARD}`);
      const before = await page.getByRole("grid").boundingBox();
      for (const keys of ["ques", "t ", "z".repeat(30), " ", "?", "sitter inert squire tattle letter squirt "]) {
        await page.keyboard.type(keys);
        assert.deepEqual(await page.getByRole("grid").boundingBox(), before, keys);
      }
    });
  }
});

test("in forced colours, the path and the meters still show", () =>
  inBrowser({ forcedColors: "active" }, async (visit) => {
    const page = await visit(`boggle ${BOARD}`);
    await page.keyboard.type("ques");
    const groundOf = (selector, part) =>
      page
        .locator(selector)
        .first()
        .evaluate((element, part) => getComputedStyle(element, part).backgroundColor, part);
    const plain = await groundOf("[aria-selected=false] .face");
    assert.notEqual(await groundOf("[aria-selected=true] .face"), plain);
    assert.notEqual(await groundOf(".stroke"), plain);
    assert.notEqual(await groundOf(".meter", "::after"), await groundOf(".meter", "::before"));
  }));
