// Keeps a copy of the site, and renews it at each visit. The game is one file, so a copy is never
// half of one version and half of another, and a game that is running is left alone.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const CACHE = "wordhoard";
const FILES = ["index.html", "manifest.json", "icon-192.png", "icon-512.png"].map(
  (name) => new URL(name, location.href).href,
);
/** On a slower network the copy is played, and the new version waits for the next visit. */
const PATIENCE_MS = 1500;

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([...FILES.map(renew), worker.skipWaiting()]));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const file = origin + pathname.replace(/\/$/, "/index.html");
  if (event.request.method !== "GET" || !FILES.includes(file)) return;
  const renewing = renew(file).catch(() => {});
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const copy = Promise.race([renewing, patience]).then(() => caches.match(file, { cacheName: CACHE }));
  event.waitUntil(renewing);
  event.respondWith(copy.catch(() => undefined).then((response) => response ?? fetch(event.request)));
});

/**
 * An error or half a download leaves the copy as it was.
 * @param {string} file
 */
async function renew(file) {
  const response = await fetch(file, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // Some hosts redirect index.html, and a browser will not open a response that says so.
  const copy = new Response(await response.blob());
  await (await caches.open(CACHE)).put(file, copy);
}
