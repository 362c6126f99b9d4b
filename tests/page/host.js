// Serves the built site on loopback.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const SITE = join(process.env.PAGE, "../../site");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };

/** Lends `use` the site, under a path of a static host. It may change the files, or cut the line. */
export async function hosted(use) {
  const files = Object.fromEntries(readdirSync(SITE).map((name) => [name, readFileSync(join(SITE, name))]));
  const host = { files, isDown: false, answer: (response, file) => response.end(file) };
  const server = createServer(({ url, socket }, response) => {
    const name = url.replace("/games/words/", "").replace(/\?.*/, "") || "index.html";
    if (host.isDown) socket.destroy();
    else if (files[name]) host.answer(response.setHeader("content-type", TYPES[extname(name)]), files[name]);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await use(`http://127.0.0.1:${server.address().port}/games/words/`, host);
  } finally {
    server.close().closeAllConnections();
  }
}
