// A card can be dragged to the table, as well as tapped.
const SLACK_PX = 10;

/** @type {{card: HTMLElement, x: number, y: number, round: string | undefined} | undefined} */
let held;
let dropped = false;

const round = () => document.getElementById("table")?.dataset.round;

function release() {
  held?.card.classList.remove("dragged");
  held?.card.style.removeProperty("translate");
  held = undefined;
}

document.addEventListener("pointerdown", (event) => {
  release();
  dropped = false;
  const card = event.target instanceof Element && event.target.closest('#hand button:not([aria-disabled="true"])');
  if (card instanceof HTMLElement && event.isPrimary && event.button === 0) held = { card, x: event.clientX, y: event.clientY, round: round() };
});

document.addEventListener("pointermove", (event) => {
  if (!held) return;
  const [x, y] = [event.clientX - held.x, event.clientY - held.y];
  if (Math.hypot(x, y) < SLACK_PX && !dropped) return;
  dropped = true;
  held.card.classList.add("dragged");
  held.card.style.setProperty("translate", `${x}px ${y}px`);
});

document.addEventListener("pointerup", (event) => {
  const onTable = dropped && document.elementsFromPoint(event.clientX, event.clientY).some(({ id }) => id === "arena");
  const card = held?.round === round() ? held?.card : undefined; // it was picked up for the card that lay there then
  release();
  if (onTable) card?.click();
});

document.addEventListener("pointercancel", release);

// The browser's own click at the end of a drag is no tap.
document.addEventListener("click", (event) => dropped && event.detail > 0 && event.preventDefault(), true);
