// Pages kept for reading offline: only those that the server marks with Parlour-Keep.

import { release, worker } from "./release.js";

const maxPages = 60;
const maxPageBytes = 1 << 20;

/** The pages that are there from the first visit on. */
export const frontPages = ["/", "/offline"];

/** @param {string} address */
function key(address) {
  const url = new URL(address, worker.location.origin);
  url.hash = "";
  url.searchParams.delete("lang");
  if (url.pathname === "/offline") url.search = "";
  return url.href;
}

/** @param {string} address */
export const kept = (address) => caches.match(key(address), { cacheName: "pages", ignoreVary: true }).catch(() => undefined);

/** @type {(address: string, response: Response) => Promise<void>} */
export async function keep(address, response) {
  if (response.status === 404 || response.status === 403) await (await caches.open("pages")).delete(key(address));
  if (response.status !== 200 || response.redirected || !response.headers.has("Parlour-Keep")) return;
  if (!response.headers.get("Content-Type")?.startsWith("text/html")) return;
  const copy = response.clone();
  const body = await copy.blob();
  if (body.size > maxPageBytes) return;
  const cache = await caches.open("pages");
  await cache.put(key(address), new Response(body, { headers: copy.headers }));
  // A cache lists its entries in the order in which they were last put.
  const pinned = [...frontPages, ...release.rooms].map(key);
  const others = (await cache.keys()).filter((request) => !pinned.includes(request.url));
  for (const oldest of others.slice(0, -maxPages)) await cache.delete(oldest);
}

export const dropPages = () => caches.delete("pages");

/** @param {string} paths of rooms, with spaces between */
export async function dropPagesUnder(paths) {
  const cache = await caches.open("pages");
  for (const request of await cache.keys()) {
    if (paths.split(" ").some((path) => path && `${new URL(request.url).pathname}/`.startsWith(path + "/"))) await cache.delete(request);
  }
}

/** The releases that the kept pages came from. */
export async function keptReleases() {
  const pages = await (await caches.open("pages")).matchAll();
  return pages.map((page) => page.headers.get("Parlour-Release") ?? "");
}
