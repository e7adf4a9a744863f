// The copy of the site that the browser keeps for use with no network. The single file needs none.

/** "kept" once the page will open offline, and "newer" once a later build than this one is kept. */
export type Copy = "none" | "kept" | "newer";

/** Starts the service worker if this is the site, and tells of each change to the copy. */
export async function keepCopy(onChange: (copy: Copy) => void): Promise<void> {
  const isHostedSite = document.querySelector("link[rel=manifest]") !== null && location.protocol !== "file:";
  // A browser has no service workers for a host without HTTPS.
  if (!isHostedSite || !("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;

  let isKept = workers.controller !== null;
  if (isKept) onChange("kept");
  workers.addEventListener("controllerchange", () => {
    onChange(isKept ? "newer" : "kept");
    isKept = true;
  });

  // An installed page may stay open for weeks, so it also looks for an update whenever it comes back into view.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden)
      void workers
        .getRegistration()
        .then((found) => found?.update())
        .catch(carryOn);
  });
  await workers.register("offline.js").catch(carryOn);
}

/** With no network, or with storage turned off, the page goes on as it is. */
function carryOn(): void {}
