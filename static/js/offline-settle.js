// Holds back a form that changes the player until the games played offline are on the server, or else warns.

import { onStatus, settle } from "./device.js";

for (const warning of document.querySelectorAll(".offline-unsynced")) {
  const form = /** @type {HTMLFormElement} */ (warning.closest("form"));
  let cleared = false;
  let asking = false;
  form.addEventListener("submit", async (event) => {
    if (cleared || warning.contains(event.submitter) || !navigator.serviceWorker?.controller) return;
    event.preventDefault();
    if (asking) return;
    asking = true;
    form.setAttribute("aria-busy", "true");
    const settled = await settle();
    form.removeAttribute("aria-busy");
    asking = false;
    warning.toggleAttribute("hidden", settled);
    if (!settled) return warning.querySelector("p")?.focus();
    cleared = true;
    form.requestSubmit();
    cleared = false;
  });
}

onStatus((status) => document.getElementById("offline-others")?.toggleAttribute("hidden", !status.othersMoves));
