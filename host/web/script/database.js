// The history's text in IndexedDB, where it only ever grows. docs/history.md specifies the stores.

/**
 * @typedef {[key: string, lines: string]} Write
 * @typedef {Map<string, number>} Receipts When each of the latest writes was added, by its key.
 */

/** The text is cut into pieces this long, so adding costs one piece, and ten years are few to read. */
const PIECE = 30_000;
/** Long enough for every tab, and the disk, to learn that a write has left localStorage. */
const RECEIPT_MS = 600_000;

/**
 * Adds each write once, however many tabs offer it and however often. Returns those that were offered.
 * @param {() => Write[]} offer It is asked while no other tab can add.
 */
export function addWrites(offer) {
  return transact("readwrite", async (pieces, receipts) => {
    const [last, before] = await Promise.all([resultOf(pieces.openCursor(null, "prev")), receiptsIn(receipts)]);
    const [writes, now] = [offer(), Date.now()];
    const after = new Map([...before].filter(([, time]) => now - time < RECEIPT_MS));
    let text = last?.value ?? "";
    for (const [key, lines] of writes) {
      if (!before.has(key)) text += lines;
      after.set(key, now);
    }
    for (let at = 0; at < text.length; at += PIECE) {
      pieces.put(text.slice(at, at + PIECE), Number(last?.key ?? 0) + at / PIECE);
    }
    receipts.put(after, 0);
    return writes;
  });
}

/**
 * The text after so much of it, or null if there is no longer so much; and the latest writes' keys.
 * @param {number} length
 */
export function readAfter(length) {
  return transact("readonly", async (pieces, receipts) => {
    const first = Math.max(0, Math.ceil(length / PIECE) - 1);
    const all = resultOf(pieces.getAll(IDBKeyRange.lowerBound(first)));
    const [texts, latest] = await Promise.all([all, receiptsIn(receipts)]);
    const [text, known] = [texts.join(""), length - first * PIECE];
    return { text: text.length < known ? null : text.slice(known), keys: latest.keys() };
  });
}

/** @type {(store: IDBObjectStore) => Promise<Receipts>} */
const receiptsIn = async (store) => (await resultOf(store.get(0))) ?? new Map();

/**
 * Does all of `work` or none. It connects anew, since a browser may drop a connection that is held.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(pieces: IDBObjectStore, receipts: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  const [opening, stores] = [indexedDB.open("wordhoard", 1), ["history", "receipts"]];
  opening.onupgradeneeded = () => stores.map((name) => opening.result.createObjectStore(name));
  const database = await resultOf(opening);
  // What it adds is about to be deleted elsewhere, so it must have reached the disk.
  const transaction = database.transaction(stores, mode, { durability: "strict" });
  // This waits for the transaction.
  database.close();
  const ending = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(transaction.objectStore("history"), transaction.objectStore("receipts"));
  const [result] = await Promise.all([working, ending]).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return result;
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
