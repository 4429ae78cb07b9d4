// Shows a password while it is typed, copies the recovery code, and sends each form once.

for (const button of document.querySelectorAll(".account-secret button")) {
  const field = /** @type {HTMLInputElement} */ (button.previousElementSibling);
  /** @param {boolean} shown */
  const show = (shown) => {
    field.type = shown ? "text" : "password";
    button.setAttribute("aria-pressed", String(shown));
  };
  button.removeAttribute("hidden");
  button.addEventListener("click", () => show(field.type === "password"));
  field.form?.addEventListener("submit", () => show(false)); // or a password manager would not offer to save it
}

const copy = document.querySelector(".account-copy");
if (navigator.clipboard) copy?.removeAttribute("hidden");
copy?.addEventListener("click", async () => {
  await navigator.clipboard.writeText(document.querySelector(".code")?.textContent ?? "");
  document.querySelector(".account-copied")?.removeAttribute("hidden");
});

// A second tap would throw away the answer to the first, with its cookie and its code.
const patienceMs = 10_000;
let sentAt = -Infinity;
document.addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  if (event.timeStamp - sentAt < patienceMs) event.preventDefault();
  else sentAt = event.timeStamp;
});

// The next person at this browser must not be told of the last one's turns.
document.querySelector('form[action="/account/signout"]')?.addEventListener("submit", () => navigator.serviceWorker?.controller?.postMessage({ type: "unsubscribe" }));
