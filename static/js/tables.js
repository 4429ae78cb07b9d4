// What every table's page does: it runs the clocks on from the server's last word, and sends emotes without leaving the game.
const URGENT_MS = 10_000;
const EMOTE_PAUSE_MS = 2000;

/** When each clock was last set, and to what. @type {WeakMap<Element, {ms: string | undefined, at: number}>} */
const set = new WeakMap();

function runClocks() {
  for (const clock of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".clock[data-ms]"))) {
    const running = clock.matches(".running");
    let last = set.get(clock);
    if (!last || last.ms !== clock.dataset.ms || !running) set.set(clock, (last = { ms: clock.dataset.ms, at: performance.now() }));
    const left = Math.max(0, Number(last.ms) - (performance.now() - last.at));
    const seconds = Math.ceil(left / 1000);
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("urgent", running && left < URGENT_MS);
  }
}
setInterval(runClocks, 100);

// A chess clock does not charge the time that a move spends on its way, so the page says how long its player thought.
let turn = { name: /** @type {string | undefined} */ (undefined), since: 0 };
function noteTurn() {
  const name = /** @type {HTMLElement | null} */ (document.querySelector("[data-timed-turn]"))?.dataset.timedTurn;
  if (name !== turn.name) turn = { name, since: performance.now() };
}
noteTurn();
document.addEventListener("htmx:after:swap", noteTurn);
document.addEventListener("htmx:config:request", (event) => {
  const { request } = /** @type {CustomEvent} */ (event).detail.ctx;
  if (turn.name) request.headers["Parlour-Thought"] = String(Math.ceil(performance.now() - turn.since));
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.id !== "emote-row") return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  setTimeout(() => form.removeAttribute("aria-busy"), EMOTE_PAUSE_MS);
  const body = new URLSearchParams({ emote: event.submitter?.getAttribute("value") ?? "" });
  fetch(form.action, { method: "POST", headers: { Prefer: "return=minimal" }, body }).catch(() => {}); // the page says by itself that it is cut off
});
