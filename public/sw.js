// The service worker. It keeps a copy of the site for when the host cannot be
// reached, and stores nothing else. The site builder puts `release` before this file.
//
// It never skips waiting: an older copy is deleted only once no page is open.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;

// Caches are shared by every site of an origin. offline.js knows this prefix too.
const prefix = `fmsc ${home} `;
const ownCache = prefix + release.version;
const examplesCache = prefix + "examples";
const examples = home + "examples/";

/** How long the host has to answer, in milliseconds, before a stored copy is used. */
const patience = 3000;

worker.addEventListener("install", (event) => event.waitUntil(storeAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions().then(() => worker.clients.claim())));

// Every visit sends a message, as a worker can outlive its caches: Chromium revives
// an unregistered one that a tab still uses, and does not install it again.
worker.addEventListener("message", (event) => event.waitUntil(restore()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname;
  if (origin !== location.origin || request.method !== "GET") {
    // The page's security policy does not bind a service worker.
    event.respondWith(Response.error());
  } else if (address === home || address === home + "index.html") {
    event.respondWith(freshOrStored(request, storedPage));
    event.waitUntil(caches.open(examplesCache).then(storeExamples));
  } else if (address.startsWith(home + "assets/")) {
    // An asset is named by its content, so any version's copy will do.
    event.respondWith(caches.match(address).then((stored) => stored ?? fetch(request)));
  } else if (address.startsWith(examples) || address === home + "manifest.json") {
    const cacheName = address.startsWith(examples) ? examplesCache : ownCache;
    event.respondWith(freshOrStored(request, () => caches.match(address, { cacheName })));
  }
});

/**
 * Asks the host, unless it is away, slow or gives an error and there is a stored copy.
 * @param {Request} request
 * @param {() => Promise<Response | undefined>} find Finds the stored copy.
 */
async function freshOrStored(request, find) {
  // Every version's page has the same size, so a host's validators may not tell them apart.
  const fresh = fetch(request, { cache: request.mode === "navigate" ? "reload" : "no-cache" });
  // A navigation's redirect has the status 0, and is followed.
  const usable = fresh.then((response) => response.status < 400 || isWithdrawn(response)).catch(() => false);
  const prompt = await Promise.race([usable, new Promise((resolve) => setTimeout(resolve, patience))]);
  return prompt ? fresh : ((await find()) ?? fresh);
}

/**
 * Tells an example that the host has removed from one that is missing with the whole site.
 * @param {Response} response
 */
async function isWithdrawn({ url, status }) {
  return url.startsWith(examples) && [404, 410].includes(status) && (await fetch(home, { cache: "no-cache", mode: "same-origin" })).ok;
}

/** Finds the page of the newest version that is stored whole. */
async function storedPage() {
  for (const cacheName of (await versions()).reverse()) {
    const page = await caches.match(home, { cacheName });
    if (page) return page;
  }
  return undefined;
}

/** Lists the caches that hold versions of the site, oldest first. */
async function versions() {
  return (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== examplesCache);
}

async function restore() {
  if (await caches.match(home, { cacheName: ownCache })) return rememberRedirect();
  try {
    await storeAll();
  } catch {
    await worker.registration.update(); // the host may have a newer version
  }
  await worker.clients.claim();
}

async function storeAll() {
  // Both are opened first, so that clearing them meanwhile leaves nothing behind.
  const [siteCopy, examplesCopy] = await Promise.all([caches.open(ownCache), caches.open(examplesCache)]);
  await Promise.all([storeExamples(examplesCopy), rememberRedirect(), storeSite(siteCopy)]);
}

// The address without its last slash is outside any scope that this worker may
// have. Offline, only the host's redirect, in the browser's ordinary cache, leads here.
async function rememberRedirect() {
  if (new URL(home).pathname === "/") return;
  await fetch(home.slice(0, -1), { mode: "same-origin", redirect: "manual" }).catch(() => undefined);
}

/**
 * Fails while the host has only part of a version; the next visit tries again.
 * @param {Cache} cache
 */
async function storeSite(cache) {
  const page = await fetch(home, { cache: "reload", mode: "same-origin" });
  if (!(await page.clone().text()).includes(release.version)) throw new Error("the page is of another version");
  await cache.addAll(Object.entries(release.files).map(([path, integrity]) =>
    new Request(home + path, { integrity, mode: "same-origin", cache: path.startsWith("assets/") ? "default" : "no-cache" })));
  await cache.put(home, page); // last, since it marks the version as whole
}

async function dropOtherVersions() {
  if (worker.registration.installing) return; // one of them is being filled
  for (const name of await versions()) {
    if (name !== ownCache) await caches.delete(name);
  }
}

/**
 * Brings the host's own examples up to date. The page reports any fault in them.
 * @param {Cache} cache
 */
async function storeExamples(cache) {
  const store = async (/** @type {string} */ address) => {
    const response = await fetch(address, { cache: "no-cache", mode: "same-origin" });
    if (response.ok) await cache.put(address, response.clone());
    return response;
  };
  try {
    const manifest = examples + "examples.json";
    const answer = await store(manifest);
    const withdrawn = (await isWithdrawn(answer)) && (await cache.delete(manifest));
    /** @type {({files?: unknown} | null)[]} */
    const listed = withdrawn ? [] : (await answer.json()).examples;
    const files = listed
      .flatMap((example) => example?.files ?? [])
      .map((file) => new URL(examples + String(file).split("/").map(encodeURIComponent).join("/")).href)
      .filter((address) => address.startsWith(examples));
    await Promise.allSettled(files.map(store));
    for (const stored of await cache.keys()) {
      if (stored.url !== manifest && !files.includes(stored.url)) await cache.delete(stored);
    }
  } catch {
    // The host is away or its manifest is unusable, so what is stored stays.
  }
}
