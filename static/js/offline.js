// On every page: prods the service worker to sync, and shows how things stand.

import "./preferences.js";
import { onStatus, send, showWhen } from "./device.js";
import { showNews } from "./offline-news.js";

const retryMs = 3000;

let unsettled = false;
let justInstalled = false;
/** @type {Promise<boolean> | undefined} */
let persistence;

function prod() {
  if (document.hidden) return;
  const browser = /** @type {Navigator & {standalone?: boolean, connection?: {saveData: boolean}}} */ (navigator);
  const installed = browser.standalone || matchMedia("(display-mode: standalone)").matches || justInstalled;
  send({ type: "prod", address: location.href, installed, saveData: browser.connection?.saveData });
}

addEventListener("appinstalled", () => {
  justInstalled = true;
  prod();
});

onStatus((status) => {
  unsettled = Boolean(status.away || status.unsynced || status.pack === "fetching");
  // Or Safari clears a site's storage after a week without a visit, and these moves exist nowhere else.
  if (status.unsynced || status.othersMoves) persistence ??= navigator.storage?.persist?.().catch(() => false);

  const away = document.getElementById("offline-away");
  away?.toggleAttribute("hidden", !status.away);
  showWhen(away, status.solo && status.pack === "ready" ? "playing" : "reading");

  const state = document.getElementById("offline-state");
  const shown = status.solo || status.pack !== "ready" ? status.pack : "";
  state?.setAttribute("data-offline", shown);
  showWhen(state, shown);
  showNews(status);
});

// The first page of all came before the worker did.
if (!navigator.serviceWorker?.controller) send({ type: "keep", address: location.href });

// A game that ends at a live table can be replayed offline without having been opened.
if (location.pathname.startsWith("/updown/lobbies/")) {
  const asked = new Set();
  const keepReplay = () => {
    const address = document.querySelector('a[href^="/updown/games/"]')?.getAttribute("href");
    if (address && !asked.has(address)) send({ type: "keep", address });
    asked.add(address);
  };
  new MutationObserver(keepReplay).observe(document.body, { childList: true, subtree: true, attributeFilter: ["href"] });
  keepReplay();
}

prod();
setInterval(() => unsettled && prod(), retryMs);
addEventListener("online", prod);
document.addEventListener("visibilitychange", prod);
navigator.serviceWorker?.addEventListener("controllerchange", prod);
