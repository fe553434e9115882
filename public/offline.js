// Stores the site for use offline, and clears it again. Nothing else in the page stores anything.

/** False in the single file. */
const hasHost = document.getElementById("assets") !== null;

/** Browsers allow service workers only over HTTPS and on loopback. */
const canStore = hasHost && "serviceWorker" in navigator;

let cleared = false;

/** @type {Promise<unknown> | undefined} */
let registering;

function storeForOffline() {
  if (cleared || !canStore) return;
  // In a sandboxed frame, merely reading navigator.serviceWorker throws.
  const register = async () => {
    const { active } = await navigator.serviceWorker.register("sw.js");
    active?.postMessage("restore"); // a new worker stores the site as it installs
  };
  registering ??= register().catch((error) => console.warn("FMSC will not work offline.", error));
}

async function clearStored() {
  cleared = true;
  if (!canStore) return;
  await registering;
  const siteHome = new URL(".", location.href).href;
  // Other sites on this origin keep what is theirs.
  const registration = await navigator.serviceWorker.getRegistration(siteHome);
  if (registration?.scope === siteHome) await registration.unregister(); // waits for an installation under way
  for (const name of await caches.keys()) {
    if (name.startsWith(`fmsc ${siteHome} `)) await caches.delete(name);
  }
}

document.getElementById("clear-stored")?.addEventListener("click", async () => {
  const outcome = await clearStored().then(
    () => "Cleared. FMSC now stores nothing in this browser.",
    (error) => `That did not work (${error.message}). Clear this site’s data in your browser’s settings.`,
  );
  document.getElementById("cleared")?.replaceChildren(outcome);
});
