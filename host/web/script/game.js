// The way to the WebAssembly. src/browser.rs is the other half.

/** @typedef {Record<string, (text: string) => string | Uint8Array | void>} Services */

/**
 * With these, the game can stop in the middle of a search and let the browser run. Not all have them.
 * @type {{Suspending?: new (call: () => Promise<number>) => () => number, promising?: (call: () => void) => () => Promise<void>}}
 */
const { Suspending, promising } = /** @type {object} */ (WebAssembly);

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

/**
 * Starts the game, and returns the function that gives it input, as in src/tab.rs.
 * @param {Services} services What it may ask for.
 * @returns {Promise<(input: string | object) => void>}
 */
export async function startGame(services) {
  /** The first is being dealt with. @type {string[]} */
  const inputs = [];
  /** @type {Uint8Array} */
  let answer = new Uint8Array();
  /** @type {Services} */
  const offered = { ...services, slot, input: () => inputs[0] };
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
    breathe: Suspending ? new Suspending(() => nextTask().then(() => inputs.length - 1)) : () => -1,
  };
  const { instance } = await WebAssembly.instantiate(slot("program"), { script });
  const { memory, wake } = /** @type {{memory: WebAssembly.Memory, wake: () => void}} */ (instance.exports);
  const takeInput = promising?.(wake) ?? wake;
  return async (input) => {
    if (inputs.push(JSON.stringify(input)) > 1) return;
    for (; inputs.length > 0; inputs.shift()) await takeInput();
    document.body.classList.remove("thinking");
  };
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
