// Every page, on a phone and a desktop, in both themes. With PICTURES set to a folder, it saves each there.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { BOARD, inBrowser, PHONE } from "./browser.js";

/** Each page's line, and the keys that lead on to it. */
const PAGES = {
  home: ["", ""],
  mistake: ["dance", ""],
  round: [`boggle ${BOARD}`, "quest sitter inert squire tattle letter squirt"],
  refusal: ["boggle 5x5 seed 1", "zzz "],
  results: [`boggle ${BOARD}`, "quest ", "End"],
  daily: ["daily 2027-03-01", "road ", "Pause"],
  goblin: ["goblin 6 8 seed 1", "eaoiuz?"],
  ending: ["goblin 6 2 seed 1", "zq"],
  statistics: ["stats", ""],
  rules: ["rules", ""],
  players: ["players", ""],
  settings: ["settings", ""],
};

for (const [name, device] of Object.entries({ phone: PHONE, desktop: {} })) {
  for (const colorScheme of ["light", "dark"]) {
    test(`every page fits a ${colorScheme} ${name}, and axe finds nothing`, () =>
      inBrowser({ ...device, colorScheme, reducedMotion: "reduce" }, async (visit) => {
        for (const [title, [line, keys, last]] of Object.entries(PAGES)) {
          const page = await visit(line);
          await page.keyboard.type(keys);
          if (last) await page.getByRole("button", { name: last }).click();
          const { PICTURES } = process.env;
          if (PICTURES) await page.screenshot({ path: join(PICTURES, `${title}-${name}-${colorScheme}.png`) });
          await page.evaluate(axe.source);
          const { violations } = await page.evaluate(() => window.axe.run());
          assert.deepEqual(
            violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
            [],
            title,
          );
          const outside = await page.evaluate(() =>
            [...document.querySelectorAll("#stage span")]
              .filter((part) => {
                const { left, top, right, bottom } = part.getBoundingClientRect();
                return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
              })
              .map((part) => part.outerHTML),
          );
          assert.deepEqual(outside, [], title);
          await page.close();
        }
      }));
  }
}
