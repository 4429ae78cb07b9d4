// Shows the notifications that the server pushes, and opens what they are about.
import { worker } from "./release.js";

export function listenForPushes() {
  worker.addEventListener("push", (event) => {
    const { title, body, address } = event.data?.json() ?? {};
    // A table's newer notification replaces its older one.
    event.waitUntil(worker.registration.showNotification(title, { body, tag: address, data: address }));
  });
  worker.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(new URL(event.notification.data, worker.location.origin).href));
  });
  worker.addEventListener("message", (event) => {
    if (event.data?.type === "unsubscribe") event.waitUntil(unsubscribe());
  });
}

/** @param {string} address */
async function open(address) {
  const page = (await worker.clients.matchAll({ type: "window" })).find(({ url }) => url === address);
  await (page ? page.focus() : worker.clients.openWindow(address));
}

// The server learns of it from the push service.
async function unsubscribe() {
  await (await worker.registration.pushManager?.getSubscription())?.unsubscribe();
}
