// Opens the built page from its file in Chromium, and runs the command beside it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const { PAGE, WORDHOARD } = process.env;
export const BOARD = "snrt/oiel/eqtt/rsat";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const scratch = mkdtempSync(join(tmpdir(), "wordhoard-"));
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
export const browser = await chromium.launch({ executablePath });
after(() => browser.close().then(() => rmSync(scratch, { recursive: true })));

export const newFolder = () => mkdtempSync(join(scratch, "folder-"));

export function fileOf(contents, name = "file") {
  const path = join(newFolder(), name);
  writeFileSync(path, contents);
  return path;
}

export function wordhoard(args, { home = newFolder(), input = "" } = {}) {
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, LC_ALL: "C" };
  return execFileSync(WORDHOARD, args, { env, input, encoding: "utf8" });
}

/** Lends `use` a browser in which no script may fail, or fetch but from `site`. A `profile` outlasts it. */
export async function inBrowser({ profile, site, ...device }, use) {
  const options = { offline: !site, locale: "en-GB", ...device };
  const context = await (profile
    ? chromium.launchPersistentContext(profile, { executablePath, ...options })
    : browser.newContext(options));
  const faults = [];
  context.on("weberror", (failure) => faults.push(failure.error().message));
  const isOwn = (url) => /^(file|data|blob):/.test(url) || (site && url.startsWith(site));
  context.on("request", (request) => isOwn(request.url()) || faults.push(request.url()));
  const visit = async (line, path = PAGE) => {
    const page = await context.newPage();
    await page.goto(`${site ?? pathToFileURL(path)}#${encodeURI(line)}`);
    await page.getByRole("button").first().waitFor();
    return page;
  };
  try {
    await use(visit, context);
  } finally {
    await context.close();
  }
  assert.deepEqual(faults, []);
}

export const button = (page, name) => page.getByRole("button", { name }).first();
export const sees = (page, text) => page.getByText(text).first().waitFor();
export const hears = (page, text) => sees(page.getByRole("status"), text);

/** Waits until a tap is no longer the second of a pair. */
export const pause = (page) => page.waitForTimeout(550);

/** Says yes by a key, which is never the second of two taps. */
export async function endRound(page) {
  await button(page, "End").click();
  await button(page.getByRole("dialog"), "End").press("Enter");
}

/** The history's lines, by way of Export. */
export async function exported(visit) {
  const page = await visit("stats");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  assert.equal(download.suggestedFilename(), "history.jsonl");
  return readFileSync(await download.path(), "utf8");
}

export async function exportedGames(visit) {
  const lines = (await exported(visit)).split("\n").filter(Boolean);
  return lines.map((line) => JSON.parse(line)).filter((line) => line.game);
}

export async function importFile(page, path) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import").click()]);
  await chooser.setFiles(path);
}
