// Shows the panel to a browser on this computer, and takes its touches.

import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';

import { PNG } from 'pngjs';

import { Board } from './board.js';
import { HEIGHT, WIDTH } from './st7789.js';

/** @typedef {[status: number, type: string, body: string | Buffer]} Answer */

const HOST = '127.0.0.1';
const LONGEST_BODY = 64;

/** @type {Board} */
let board;
/** Touches take turns. */
let lastTouch = Promise.resolve({});
/** Abandons the touch in hand, which a chip that has been reset will never finish. */
let abandon = () => {};

/**
 * Puts the panel on a chip that has just been switched on.
 * @param {import('../chip.js').Chip} chip
 */
export function attach(chip) {
  const isFirst = !board;
  abandon();
  board = new Board(chip);
  if (isFirst && process.env.WORDHOARD_PANEL_HELD) holdUntilLit();
}

async function holdUntilLit() {
  board.touch({ x: WIDTH / 2, y: HEIGHT / 2 });
  while (board.brightness === 0) await setTimeout(50);
  touch(null);
}

/** @param {import('./xpt2046.js').Place | null} place */
function touch(place) {
  const take = (/** @type {(response: object) => void} */ resolve) => {
    abandon = () => resolve({});
    board.touch(place).then(resolve);
  };
  lastTouch = lastTouch.then(() => new Promise(take));
  return lastTouch;
}

/** @type {Record<string, (request: import('node:http').IncomingMessage) => Answer | Promise<Answer>>} */
const ROUTES = {
  'GET /': () => [200, 'text/html', readFileSync(new URL('page.html', import.meta.url))],
  'GET /page.js': () => [200, 'text/javascript', readFileSync(new URL('page.js', import.meta.url))],
  'GET /light': () => [
    200,
    'application/json',
    JSON.stringify({ brightness: board.brightness, micros: board.litAtMicros }),
  ],
  'GET /panel.png': () => {
    const picture = { width: WIDTH, height: HEIGHT, data: board.display.picture(board.brightness) };
    return [200, 'image/png', PNG.sync.write(picture, { colorType: 2, filterType: 0 })];
  },
  'POST /touch': async (request) => {
    if (Number(request.headers['content-length']) > LONGEST_BODY) return [413, 'text/plain', 'That is too long.\n'];
    const body = (await text(request)).trim();
    const [x, y, ...more] = body.split(/\s+/).map(Number);
    if (body && !(x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && more.length === 0)) {
      return [400, 'text/plain', `Send X Y, below ${WIDTH} and ${HEIGHT}, to press, or nothing to lift.\n`];
    }
    return [200, 'application/json', JSON.stringify(await touch(body ? { x, y } : null))];
  },
};

/**
 * @param {import('node:http').IncomingMessage} request
 * @returns {Promise<Answer>}
 */
async function answer(request) {
  const { host = '', origin = `http://${host}` } = request.headers;
  // Any other site that is open in the browser could send here too.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) || origin !== `http://${host}`) {
    return [403, 'text/plain', 'Only its own page may use the panel.\n'];
  }
  const route = ROUTES[`${request.method} ${request.url?.split('?')[0]}`];
  return route ? route(request) : [404, 'text/plain', `There is only: ${Object.keys(ROUTES).join(', ')}.\n`];
}

/** @param {string} cause */
function refusePort(cause) {
  console.error(`cannot use WORDHOARD_PANEL_PORT: ${cause}`);
  process.exit(1);
}

const port = process.env.WORDHOARD_PANEL_PORT || '0';
if (!/^\d+$/.test(port) || Number(port) > 65535) refusePort('it is not a number up to 65535');
const server = createServer((request, response) => {
  answer(request).then(
    ([status, type, body]) =>
      response.writeHead(status, { 'content-type': type, 'cache-control': 'no-store' }).end(body),
    () => response.destroy(),
  );
});
server.on('error', (error) => refusePort(error.message));
await new Promise((resolve) => server.listen(Number(port), HOST, () => resolve(null)));
console.error(`The panel is at http://${HOST}:${server.address().port}/`);
