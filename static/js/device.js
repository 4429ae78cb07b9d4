// A page's line to the service worker; worker/messages.js is the other end.

/**
 * @typedef {object} Status
 * @property {string} pack ready, fetching, absent, failed or unbuilt; insecure or refused if there is no worker
 * @property {boolean} [away] the server cannot be reached
 * @property {boolean} [solo] this page is in a solo room
 * @property {number} [unsynced] how many documents wait to be sent
 * @property {boolean} [othersMoves] moves of an account that is signed out wait for its return
 * @property {{id: string, of: string, kind: string, at: number, conflict: boolean}[]} [copies]
 * @property {{id: string, kind: string, message: string}[]} [refused]
 */

/** @type {((status: Status) => void)[]} */
const listeners = [];
/** @type {Status | undefined} */
let latest;
/** @type {Promise<ServiceWorkerRegistration | void> | undefined} */
let registration;

/** @param {Status} status */
function report(status) {
  latest = status;
  for (const listener of listeners) listener(status);
}

/** @param {(status: Status) => void} listener */
export function onStatus(listener) {
  listeners.push(listener);
  if (latest) listener(latest);
}

async function connect() {
  // Not before the page has loaded, with which the worker's downloads would compete.
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  const workers = navigator.serviceWorker;
  workers.onmessage = (event) => report(event.data);
  // A worker that is there already serves also when registering fails for want of a connection.
  if (!(await workers.getRegistration())?.active) {
    await Promise.all([caches.keys(), indexedDB.databases?.()]); // these throw where storage is refused
    const { installing } = await workers.register("/worker.js", { type: "module" });
    installing?.addEventListener("statechange", () => {
      if (installing.state !== "redundant" || workers.controller) return;
      registration = undefined; // the next message tries again
      report({ pack: "failed" });
    });
  }
  return workers.ready;
}

/** @param {{type: string} & Record<string, unknown>} message */
export async function send(message) {
  registration ??= connect().catch(() => report({ pack: isSecureContext ? "refused" : "insecure" }));
  (await registration)?.active?.postMessage(message);
}

/**
 * Shows those elements in root whose data-when names one of the states, and hides the others.
 * @type {(root: Element | null, ...states: (string | false | undefined)[]) => void}
 */
export function showWhen(root, ...states) {
  for (const element of root?.querySelectorAll("[data-when]") ?? []) {
    const wanted = element.getAttribute("data-when")?.split(" ") ?? [];
    element.toggleAttribute("hidden", !wanted.some((state) => states.includes(state)));
  }
}

const settleMs = 25_000; // longer than the worker waits for the server

/**
 * Asks the worker to sync now.
 * @returns {Promise<boolean>} whether the server has every move
 */
export function settle() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => resolve(event.data);
    setTimeout(resolve, settleMs, false);
    navigator.serviceWorker.controller?.postMessage({ type: "settle" }, [port2]);
  });
}
