// A page with a lesson in it: spelling by eye and by ear, and its games.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import {
  button,
  exportedGames,
  fileOf,
  hears,
  inBrowser,
  newFolder,
  PAGE,
  PHONE,
  pause,
  sees,
  wordhoard,
} from "./browser.js";

function pageOf(list, ...options) {
  const path = join(newFolder(), "week.html");
  wordhoard(["pack", fileOf(list), ...options, "--into", PAGE, "-o", path]);
  return path;
}

/** Headless browsers have no voices. These come late, and the device prefers the one on the network. */
function pretendVoices() {
  const [speech, voices] = [new EventTarget(), []];
  window.spoken = [];
  window.addVoice = (localService) => {
    voices.push({ name: `${localService}`, lang: "fr_FR", localService, default: !localService });
    speech.dispatchEvent(new Event("voiceschanged"));
  };
  window.SpeechSynthesisUtterance = class extends EventTarget {
    constructor(text) {
      super();
      this.text = text;
    }
  };
  const methods = { getVoices: () => voices, cancel() {}, speak: (words) => window.spoken.push(words) };
  Object.defineProperty(window, "speechSynthesis", { value: Object.assign(speech, methods) });
}

test("with no voice it is look, cover, write, and a clue stays text", () =>
  inBrowser(PHONE, async (visit) => {
    const week = pageOf("word,clue\nWednesday,<i>Wednesday</i> follows Tuesday\n");
    const page = await visit("", week);
    await button(page, /practi/i).tap();
    await pause(page);
    await button(page, "Start").tap();
    await sees(page, "<i>_________</i> follows Tuesday");
    await hears(page, "Look Wednesday");
    await page.keyboard.type("w");
    await page.getByText("Wednesday").first().waitFor({ state: "detached" });
    await page.keyboard.type("ensday\n");
    await hears(page, "You typed wensday");
    assert.deepEqual(await page.locator("mark").allTextContents(), ["n", "dne"]);
    await pause(page);
    await button(page, "Go on").tap();
    await page.getByLabel("Spelling").fill("wednesday");
    await pause(page);
    await button(page, "Done").tap();
    await hears(page, "Well done");
    const games = await exportedGames((line) => visit(line, week));
    assert.deepEqual(
      games.map(({ word, typed }) => `${word} ${typed}`),
      ["Wednesday wensday", "Wednesday wednesday"],
    );
  }));

test("only a voice of the device's own says the word, for as long as it works", () =>
  inBrowser({}, async (visit, context) => {
    await context.addInitScript(pretendVoices);
    const page = await visit("practice", pageOf("word,clue\nécole,On y apprend.\n", "--language", "fr"));
    const spoken = () => page.evaluate(() => window.spoken.map(({ text, voice }) => [text, voice.localService]));
    await page.evaluate(() => window.addVoice(false));
    await button(page, "Start").click();
    await hears(page, "Look école");
    await page.evaluate(() => window.addVoice(true));
    await pause(page);
    await button(page, "Say it again").click();
    assert.deepEqual(await spoken(), Array(2).fill(["école. On y apprend. école.", true]));
    assert.equal(await page.getByText("école").count(), 0);

    const failure = () => Object.assign(new Event("error"), { error: "synthesis-failed" });
    await page.evaluate(`window.spoken[1].dispatchEvent((${failure})())`);
    await hears(page, "Look école");
    await pause(page);
    await button(page, /^é$/).click();
    assert.equal(await page.getByLabel("Spelling").inputValue(), "é");
  }));

test("a lesson's Boggle takes real words, and its daily board is everybody's", () =>
  inBrowser({}, async (visit) => {
    const week = pageOf("heat\nice cream\n");
    const round = await visit("boggle he/ta", week);
    await round.keyboard.type("the ");
    await hears(round, "the +1 bonus");
    const tiles = async (path) => (await visit("daily", path)).getByRole("gridcell").allTextContents();
    assert.deepEqual(await tiles(week), await tiles(PAGE));
  }));
