// A party on loopback, with a browser context for the screen and for each phone.
// With PICTURES set to a folder, it saves what they show there.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import axe from "axe-core";
import { BOARD, browser, button, PHONE, pause, sees, WORDHOARD, wordhoard } from "./browser.js";

const TELEVISION = { viewport: { width: 1920, height: 1080 } };

/** Lends `use` a party, at which no script may fail or fetch from elsewhere. */
async function atParty(options, use) {
  const args = ["serve", "--listen", "127.0.0.1:0", "--json", "--board", BOARD, ...options];
  const server = spawn(WORDHOARD, args, { env: { LC_ALL: "C" } });
  const [addresses, contexts, faults] = [{}, [], []];
  const rounds = createInterface(server.stdout)[Symbol.asyncIterator]();
  for await (const line of createInterface(server.stderr)) {
    const [label, address] = line.split(": ");
    addresses[label] = address;
    if (label === "Join") break;
  }
  async function open(address, device) {
    const context = await browser.newContext({ locale: "en-GB", reducedMotion: "reduce", ...device });
    contexts.push(context);
    context.on("weberror", (failure) => faults.push(failure.error().message));
    context.on("request", (request) => request.url().startsWith("http://127.0.0.1:") || faults.push(request.url()));
    const page = await context.newPage();
    await page.goto(address);
    return page;
  }
  async function enter(name, address = addresses.Join, device = PHONE) {
    const phone = await open(address, device);
    await phone.getByRole("textbox").pressSequentially(name);
    await phone.getByRole("button").click();
    return phone;
  }
  async function points() {
    const { players } = JSON.parse((await rounds.next()).value);
    return Object.fromEntries(players.map(({ name, points }) => [name, points]));
  }
  try {
    await use({ server, address: addresses.Join, screen: await open(addresses.Screen, TELEVISION), enter, points });
  } finally {
    server.kill();
    await Promise.all(contexts.map((context) => context.close()));
  }
  assert.deepEqual(faults, []);
}

/** The page must be accessible, and the screen must have nothing to scroll. */
async function inspect(page, title) {
  if (process.env.PICTURES) await page.screenshot({ path: join(process.env.PICTURES, `party-${title}.png`) });
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const overflows = await page
    .locator('html, [data-front="screen"] :is(.pane, .caption)')
    .evaluateAll((parts) =>
      parts
        .filter((it) => it.scrollHeight > it.clientHeight || it.scrollWidth > it.clientWidth)
        .map((it) => it.className),
    );
  assert.deepEqual([violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), overflows], [[], []], title);
}

const seesBoard = (page) => page.getByRole("gridcell").first().waitFor();

async function endRound(screen) {
  await button(screen, "End").click();
  await button(screen.getByRole("dialog"), "End").press("Enter");
}

/** A way to `address` that can go dead without a word, as Wi-Fi does. */
async function unsteady(address) {
  const url = new URL(address);
  const [{ port }, line] = [url, { isDead: false }];
  const relay = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    let isLost = false;
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("error", () => {}).on("close", () => to.end());
      from.on("data", (bytes) => {
        isLost ||= line.isDead;
        if (!isLost) to.write(bytes);
        else if (!line.isDead) from.destroy();
      });
    }
    if (line.isDead) near.destroy();
  });
  await once(relay.listen(0, "127.0.0.1").unref(), "listening");
  url.port = relay.address().port;
  return Object.assign(line, { address: url.href });
}

test("two phones play two rounds, by finger and by keys, and hear of the end", () =>
  atParty(["--untimed"], async ({ server, screen, enter, points }) => {
    const ann = await enter("<i>Ann");
    await sees(ann, "Hello, <i>Ann");
    const bo = await enter("<I>ANN", undefined, { ...PHONE, locale: "de-DE" });
    await sees(bo, "Diesen Namen hat schon jemand");
    await inspect(bo, "name");
    await bo.getByRole("textbox").fill("Bo");
    await bo.keyboard.press("Enter");
    await sees(screen, "2 players");
    await inspect(ann, "waiting");
    await screen.getByLabel("Clock").selectOption({ label: "3:00" });
    await inspect(screen, "gathering-2");

    await button(screen, "Start").dblclick();
    await sees(screen, "Get ready");
    await inspect(screen, "countdown");
    await Promise.all([ann, bo].map(seesBoard));
    for (const cell of [7, 6, 10]) await ann.getByRole("gridcell").nth(cell).tap();
    await button(ann, "Enter").tap();
    await sees(ann, "let +1");
    await ann.keyboard.type("quest squire ");
    await bo.keyboard.type("squire sitter ");
    await button(screen, /Ann 3/).waitFor();
    await inspect(ann, "round");
    await inspect(screen, "round-2");
    await endRound(screen);
    assert.deepEqual(await points(), { "<i>Ann": 3, Bo: 3 });
    await sees(screen, "It's a draw between <i>Ann and Bo.");
    await sees(ann, "Your place: 1 of 2");
    await inspect(ann, "results");
    await inspect(screen, "results-2");

    await button(screen, "Start").click();
    await sees(ann, "Round 2");
    await button(screen, "Bo").click();
    await button(screen, "Remove").press("Enter");
    await sees(bo, "von der Liste");
    server.kill("SIGINT");
    await Promise.all([ann, screen].map((page) => sees(page, "The party is over")));
  }));

test("a phone that is reloaded or cut off loses nothing, and a latecomer plays", () =>
  atParty(["--untimed"], async ({ address, screen, enter, points }) => {
    const line = await unsteady(address);
    const ann = await enter("Ann", line.address);
    await sees(screen, "Ann");
    await button(screen, "Start").click();
    await seesBoard(ann);
    await ann.keyboard.type("quest ");
    await sees(ann, "quest +2");
    await Promise.all([ann.reload(), screen.reload()]);
    await sees(ann.getByRole("listitem"), "quest");

    line.isDead = true;
    await ann.keyboard.type("squire ");
    await sees(ann.getByRole("alert"), "Cut off");
    for (const cell of [7, 6, 10]) await ann.getByRole("gridcell").nth(cell).tap();
    assert.equal(await ann.getByRole("gridcell", { selected: true }).count(), 3);
    await inspect(ann, "cut-off");
    await button(ann, "Enter").tap();
    await pause(ann);
    line.isDead = false;
    await ann.reload();
    await sees(ann, "let +1");

    line.isDead = true;
    await ann.keyboard.type("sitter ");
    await sees(ann.getByRole("alert"), "Cut off");
    const bo = await enter("Bo");
    await seesBoard(bo);
    await bo.keyboard.type("tire ");
    await sees(bo, "tire +1");
    line.isDead = false;
    await sees(ann, "sitter +3");
    assert.equal(await ann.getByRole("alert").textContent(), "");
    await endRound(screen);
    assert.deepEqual(await points(), { Ann: 9, Bo: 1 });
  }));

test("a class of 40 fits the screen", () =>
  atParty(["--time", "180"], async ({ address, screen, enter, points }) => {
    const words = wordhoard(["solve", BOARD]).match(/^[a-z]+/gm);
    const names = Array.from(
      { length: 39 },
      (_, at) => `${["Ann", "Bo", "Maximilian", "Zoë Alexandra"][at % 4]} ${at}`,
    );
    // One real phone holds the others' sockets.
    const phone = await enter("Cy");
    await phone.evaluate(
      ([address, names]) => {
        window.tellers = names.map((name, at) => {
          const socket = new WebSocket(address.replace("http", "ws"));
          let number = 0;
          const tell = (round, input) => socket.send(JSON.stringify({ number: ++number, round, input }));
          socket.onopen = () => {
            socket.send(JSON.stringify({ token: Array(16).fill(at), tab: 1, locales: [], canType: true }));
            tell(0, { fill: name });
            tell(0, { button: "Join" });
          };
          return tell;
        });
      },
      [address, names],
    );
    await sees(screen, "40 players");
    await inspect(screen, "gathering-40");
    await button(screen, "Start").click();
    await seesBoard(phone);
    const sheetOf = (_, at) =>
      words.filter((_, place) => place % 97 === at || (place % 3 === 0 && (place * at) % 7 === 1));
    await phone.evaluate(
      (sheets) => sheets.map((sheet, at) => window.tellers[at](1, { paste: `${sheet.join(" ")} ` })),
      names.map(sheetOf),
    );
    await button(screen, /Maximilian 38 [1-9]/).waitFor();
    await inspect(screen, "round-40");
    await endRound(screen);
    assert.equal(Object.keys(await points()).length, 40);
    await sees(screen, "Cancelled");
    await inspect(screen, "results-40");
  }));
