// Sends emotes: directly to the peers who confirm them, and through the server to everybody else.

import { numberOf, show } from "./updown-bubbles.js";
import { post, sendDirectly } from "./updown-peers.js";

const menu = /** @type {HTMLDetailsElement} */ (document.getElementById("emote-menu"));
const form = /** @type {HTMLFormElement} */ (document.getElementById("emotes"));
const trouble = /** @type {HTMLElement} */ (document.getElementById("emote-trouble"));
const opener = /** @type {HTMLElement} */ (menu.querySelector("summary"));

/** @param {boolean} resting */
function rest(resting) {
  for (const button of form.querySelectorAll("button")) button.setAttribute("aria-disabled", String(resting));
}

function close() {
  if (menu.contains(document.activeElement)) opener.focus();
  menu.open = false;
}

/** @param {string} emote @returns {Promise<string>} why it did not get through, if so */
async function send(emote) {
  const number = /\bme-(\d+)/.exec(document.getElementById("table")?.className ?? "")?.[1];
  const own = document.querySelector(`#seats .seat-${number}`);
  if (!own) return "";
  show(own, emote, "own");
  const reached = await sendDirectly(emote);
  const served = [own, ...reached].map(numberOf);
  const seated = [...document.querySelectorAll("#seats .seat:not(.free, .is-gone)")].map(numberOf);
  if (reached.length > 0 && seated.every((seat) => served.includes(seat))) return "";
  const answer = await post(form.action, { emote, served: served.join() });
  if (answer.ok) return "";
  return new DOMParser().parseFromString(answer.text, "text/html").querySelector("[data-refusal]")?.textContent ?? trouble.dataset.unsent ?? "";
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const button = event.submitter;
  if (!(button instanceof HTMLButtonElement) || button.getAttribute("aria-disabled") === "true") return;
  rest(true);
  close();
  trouble.textContent = await send(button.value);
  setTimeout(() => {
    rest(false);
    trouble.textContent = "";
  }, Number(form.dataset.pause));
});

menu.addEventListener("keydown", (event) => {
  if (event.key === "Escape") close();
});
document.addEventListener("click", (event) => {
  if (!event.composedPath().includes(menu)) menu.open = false;
});
