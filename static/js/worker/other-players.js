// A player's unsynced documents, kept out of the next one's way until they have this browser again.

import { result, transact } from "./database.js";
import { exclusively } from "./documents.js";

/** @typedef {import("./documents.js").Held} Held */

const prefix = "aside/";

// Each step copies before it deletes, so that a worker stopped in between loses nothing.

/** @param {string} player */
export const keepForOwner = (player) =>
  exclusively(async () => {
    /** @type {Held[]} */
    const all = await transact("documents", "readonly", (store) => result(store.getAll()));
    const unsynced = all.filter((one) => one.unsynced);
    if (unsynced.length > 0) await transact("settings", "readwrite", (store) => result(store.put(unsynced, prefix + player)));
    await transact("documents", "readwrite", (store) => result(store.clear()));
  });

/** @param {string} player */
export const returnToOwner = (player) =>
  exclusively(async () => {
    /** @type {Held[] | undefined} */
    const kept = await transact("settings", "readonly", (store) => result(store.get(prefix + player)));
    if (!kept) return;
    await transact("documents", "readwrite", async (store) => kept.forEach((one) => store.put(one)));
    await transact("settings", "readwrite", (store) => result(store.delete(prefix + player)));
  });

export const anyOthersMoves = () =>
  transact("settings", "readonly", async (store) => (await result(store.getAllKeys())).some((key) => String(key).startsWith(prefix)));
