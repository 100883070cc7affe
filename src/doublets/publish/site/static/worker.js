/**
 * The service worker, which lets the site play with no network. The build puts `BUILD` before it.
 *
 * A page comes from the network whenever that answers, so a new build arrives on the next visit.
 * Otherwise it comes from the copy that was stored, all at once, with the files that it names.
 * Those are in folders named for their content, so no page can be given another build's.
 */

// @ts-expect-error: the build defines it
const { stamp, files } = /** @type {{stamp: string, files: string[]}} */ (BUILD);
const worker = /** @type {any} */ (self);
const ROOT = new URL(".", location.href).href;
// One host may have several sites, and they share its caches.
const CACHE_PREFIX = `doublets ${ROOT} `;
const CACHE_NAME = CACHE_PREFIX + stamp;
/** A file in a folder that is named for its content, and so never changes. */
const STAMPED = /^[a-z]+-[0-9a-f]{10}\//;
const NETWORK_WAIT = 3000; // milliseconds

const store = () => caches.open(CACHE_NAME);

async function install() {
  const copies = await Promise.all(files.map(copyOf));
  const cache = await store();
  await Promise.all(copies.map((copy, at) => cache.put(files[at], copy)));
  await worker.skipWaiting();
}

/**
 * Fetch a file, or fail if the host is still serving another build.
 * @param {string} name
 */
async function copyOf(name) {
  const isPage = name.endsWith(".html");
  const kept = isPage ? undefined : await caches.match(name);
  const response = kept ?? (await fetch(name, { cache: "no-cache" }));
  const body = await response.blob();
  const isOtherBuild = isPage && !(await body.text()).includes(stamp);
  if (!response.ok || isOtherBuild) {
    throw new Error(name);
  }
  // A new response has no record of redirects. A browser refuses a stored page that has one.
  return new Response(body, { headers: { "content-type": body.type } });
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE_NAME) {
      await caches.delete(name);
    }
  }
  await worker.clients.claim();
}

/**
 * Answer with the network's page, or with the stored one if the network fails or is slow.
 * @param {Request} request
 * @param {string} name
 */
async function page(request, name) {
  const fresh = fetch(request, { cache: "no-cache" });
  const cache = await store();
  const stored = await cache.match(name);
  if (!stored) {
    return fresh;
  }
  // Some hosts answer 403 for a bare folder, which is where old links and icons lead.
  const answered = fresh.then(
    (response) => (response.status < 500 && response.status !== 403 ? response : stored),
    () => stored,
  );
  const timedOut = new Promise((resolve) => setTimeout(() => resolve(stored), NETWORK_WAIT));
  return Promise.race([answered, timedOut]);
}

/**
 * Answer with a stored file, or else fetch it and store it.
 * @param {Request} request
 */
async function asset(request) {
  const cache = await store();
  const stored = await cache.match(request);
  if (stored) {
    return stored;
  }
  const response = await fetch(request);
  // Some hosts answer for a missing file with their front page.
  const isReal = response.ok && !response.headers.get("content-type")?.includes("html");
  if (isReal) {
    cache.put(request, response.clone()).catch(() => {});
  }
  return response;
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) {
    return;
  }
  const [path] = request.url.slice(ROOT.length).split(/[?#]/);
  const name = [path || "index.html", `${path}.html`].find((each) => files.includes(each));
  if (STAMPED.test(path)) {
    event.respondWith(asset(request));
  } else if (name && request.mode === "navigate") {
    event.respondWith(page(request, name));
  }
};
