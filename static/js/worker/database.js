// IndexedDB, with promises.

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open("parlour", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("documents", { keyPath: "document.id" });
    request.result.createObjectStore("settings");
  };
  const database = await result(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/**
 * Runs work in one transaction, and resolves once that is on disk. Work may await only the store.
 * @template T
 * @param {"documents" | "settings"} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} work
 */
export async function transact(name, mode, work) {
  try {
    const transaction = (await (connection ??= connect())).transaction(name, mode, { durability: "strict" });
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return (await Promise.all([work(transaction.objectStore(name)), done]))[0];
  } catch (error) {
    connection = undefined; // Safari drops connections without a word
    throw error;
  }
}

/** @typedef {{id: string, of: string, kind: string, at: number, conflict: boolean}} Copy where a sync put the device's version of a document */
/** @typedef {{player: string, account: boolean, language: string, closed: string, packRemoved: boolean, copies: Copy[]}} Settings */

/** @type {Settings} */
const defaults = { player: "-", account: false, language: "", closed: "", packRemoved: false, copies: [] };

/** @type {(store: IDBObjectStore) => Promise<Settings>} */
const readSettings = async (store) => ({ ...defaults, ...(await result(store.get("all"))) });

export const settings = () => transact("settings", "readonly", readSettings);

/** @param {(old: Settings) => Partial<Settings>} change */
export function changeSettings(change) {
  return transact("settings", "readwrite", async (store) => {
    const old = await readSettings(store);
    store.put({ ...old, ...change(old) }, "all");
  });
}
