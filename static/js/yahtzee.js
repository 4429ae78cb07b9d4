// Makes each tap at the Yahtzee table count once, and keeps the focus in the game.

const DOUBLE_TAP_MS = 350;

/** The button whose form is on its way, and one pressed since, as selectors. */
let sent = "";
let waiting = "";
let sentAt = "";
let lastTap = { selector: "", at: 0 };

/** @param {Element | null} button */
const selectorOf = (button) =>
  button instanceof HTMLButtonElement && button.form?.id === "yz-play" ? `button[name="${button.name}"][value="${button.value}"]` : "";

// A near server answers between the two taps of a double tap, which would spend two rolls.
document.addEventListener(
  "click",
  (event) => {
    if (!(event.target instanceof Element) || event.detail === 0) return;
    const selector = selectorOf(event.target.closest("button"));
    if (selector && selector === lastTap.selector && event.timeStamp - lastTap.at < DOUBLE_TAP_MS) event.preventDefault();
    else lastTap = { selector, at: event.timeStamp };
    if (!event.target.closest("#yz-ask")) document.getElementById("yz-ask")?.removeAttribute("open");
  },
  true,
);

// htmx drops a form sent while another is on its way. It is sent once the version is known,
// unless it was meant for dice that are still falling. At a table the stream can show them before the answer does.
document.addEventListener(
  "submit",
  (event) => {
    const selector = selectorOf(event.submitter);
    if (event.target !== document.getElementById("yz-play")) return;
    const version = document.getElementById("yz-game")?.dataset.version ?? "";
    if (!sent) [sent, sentAt] = [selector, version];
    else if (selector !== sent && (!sent.includes('"roll"') || version !== sentAt)) waiting = selector;
  },
  true,
);

document.addEventListener("htmx:finally:request", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.ctx.sourceElement.id === "stream") return;
  const answered = /** @type {CustomEvent} */ (event).detail.ctx.response?.status === 200;
  const next = answered && waiting && document.querySelector(waiting);
  const scored = sent.includes('"box"');
  sent = waiting = "";
  if (next instanceof HTMLButtonElement && !next.disabled) setTimeout(() => next.form?.requestSubmit(next));
  if (answered && (scored || !document.activeElement?.matches("button:enabled, input:enabled, summary, a"))) {
    document.querySelector("#yz-end")?.scrollIntoView({ block: "nearest" });
    /** @type {HTMLElement | null} */ (document.querySelector("#yz-roll, #yz-end"))?.focus({ preventScroll: true });
  }
});

// A fold that the player has opened stays open over a move.
document.addEventListener("htmx:before:swap", (event) => {
  for (const { fragment } of /** @type {CustomEvent} */ (event).detail.tasks) {
    for (const { id } of document.querySelectorAll("#yz-all[open], #yz-rules[open]")) fragment.querySelector("#" + id)?.setAttribute("open", "");
  }
});
