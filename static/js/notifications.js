// Subscribes this browser to notifications, when its player asks.
const form = /** @type {HTMLFormElement} */ (document.getElementById("push"));
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {PushManager} manager */
async function offer(manager) {
  const endpoint = (await manager.getSubscription())?.endpoint;
  const stored = [...form.querySelectorAll("data")].find(({ value }) => value === endpoint);
  for (const topic of ["turns", "news"]) field(topic).checked = stored?.hasAttribute("data-" + topic) ?? false;
  document.getElementById("push-on")?.toggleAttribute("hidden", !stored);
  document.getElementById("push-unable")?.remove();
  form.hidden = false;

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const wanted = field("turns").checked || field("news").checked;
    try {
      const subscription = await (wanted ? manager.subscribe({ userVisibleOnly: true, applicationServerKey: form.dataset.key }) : manager.getSubscription());
      if (!subscription) return;
      const { keys = {} } = subscription.toJSON();
      [field("endpoint").value, field("p256dh").value, field("auth").value] = [subscription.endpoint, keys.p256dh, keys.auth];
      if (!wanted) await subscription.unsubscribe();
      form.submit();
    } catch {
      document.getElementById("push-refused")?.removeAttribute("hidden");
    }
  });
}

if ("PushManager" in window) navigator.serviceWorker?.ready.then(({ pushManager }) => offer(pushManager));
