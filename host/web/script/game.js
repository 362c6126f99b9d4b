// The way to the WebAssembly. src/browser.rs is the other half.

import { byId } from "./elements.js";

/** @typedef {Record<string, (text: string) => string | Uint8Array | void>} Services */

/**
 * With these, the game can stop in the middle of a search and let the browser run. Not all have them.
 * @type {{Suspending?: new (call: () => Promise<number>) => () => number, promising?: (call: () => void) => () => Promise<void>}}
 */
const { Suspending, promising } = /** @type {object} */ (WebAssembly);

/**
 * Returns the function that gives the game input, as in src/tab.rs. Input waits until the game has loaded.
 * @param {Services} services What it may ask for.
 * @param {Promise<void>} servicesReady
 * @returns {(input: string | object) => void}
 */
export function startGame(services, servicesReady) {
  /** The first is being dealt with. @type {string[]} */
  const inputs = [];
  const loading = load({ ...services, input: () => inputs[0] }, () => inputs.length - 1);
  // It is for a browser that cannot play, not for one that is slow.
  const sorry = byId("sorry");
  sorry.hidden = true;
  loading.catch(() => sorry.removeAttribute("hidden"));
  return async (input) => {
    if (inputs.push(JSON.stringify(input)) > 1) return;
    const [takeInput] = await Promise.all([loading, servicesReady]);
    for (; inputs.length > 0; inputs.shift()) await takeInput();
    document.body.classList.remove("thinking");
  };
}

/**
 * Returns the function that has the game take one input.
 * @param {Services} services
 * @param {() => number} inputsWaiting
 */
async function load(services, inputsWaiting) {
  // The script comes before the slots, so that it hears the first keys.
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const [program, glosses] = await Promise.all([unzip(slot("program")), unzip(slot("glosses"))]);
  /** @type {Uint8Array} */
  let answer = new Uint8Array();
  /** @type {Services} */
  const offered = { ...services, slot, glosses: () => glosses };
  /** @type {(at: number, length: number) => Uint8Array} */
  const bytes = (at, length) => new Uint8Array(memory.buffer, at, length);
  /** @type {(at: number, length: number) => string} */
  const text = (at, length) => new TextDecoder().decode(bytes(at, length));
  const script = {
    /** @type {(name: number, nameLength: number, at: number, length: number) => number} */
    ask(name, nameLength, at, length) {
      const given = offered[text(name, nameLength)](text(at, length)) ?? "";
      answer = typeof given === "string" ? new TextEncoder().encode(given) : given;
      return answer.length;
    },
    /** @param {number} room */
    answer: (room) => bytes(room, answer.length).set(answer),
    milliseconds: () => performance.now(),
    breathe: Suspending ? new Suspending(() => nextTask().then(inputsWaiting)) : () => -1,
  };
  const { instance } = await WebAssembly.instantiate(program, { script });
  const { memory, wake } = /** @type {{memory: WebAssembly.Memory, wake: () => void}} */ (instance.exports);
  return promising?.(wake) ?? wake;
}

/**
 * What the file holds under this name.
 * @param {string} name
 */
function slot(name) {
  const binary = atob(document.getElementById(name)?.textContent ?? "");
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** @param {Uint8Array<ArrayBuffer>} bytes In gzip, or none. */
async function unzip(bytes) {
  if (bytes.length === 0) return bytes;
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** A timer would do, but for the second that it takes in a hidden tab. */
function nextTask() {
  document.body.classList.add("thinking");
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}
