// A daily board, as the command deals it.

import { execFileSync } from "node:child_process";

const run = (...args) => execFileSync(process.env.WORDHOARD, args, { encoding: "utf8" }).trim();

/** No golden history has begun its board. */
export const DATE = "2027-03-02";
export const boardIn = (language) => run("roll", "--date", DATE, "--language", language);

const { words } = JSON.parse(run("solve", boardIn("en"), "--vocabulary", "everyday", "--json"));
/** Its longest, so that no sentence of the page is likely to hold it. */
export const WORD = words.map(({ word }) => word).sort((a, b) => b.length - a.length)[0];
