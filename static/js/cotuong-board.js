// Selecting and moving on the Cờ tướng board. The legal moves come with the page; the server judges every try.

/** @type {(id: string) => HTMLElement} */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {(id: string) => HTMLInputElement} */
const field = (id) => /** @type {HTMLInputElement} */ (part(id));

/** @type {(target: EventTarget | null) => HTMLElement | null} */
export const pointOf = (target) => (target instanceof Element ? target.closest(".point") : null);
/** @param {HTMLElement} point */
export const squareOf = (point) => point.id.slice(-2);
/** @type {(point: HTMLElement) => SVGElement | null} */
export const pieceOn = (point) => document.querySelector(`.piece[data-square="${squareOf(point)}"]`);
/** @type {() => HTMLElement | null} */
export const selected = () => document.querySelector(".point.selected");

/** @type {(mark: string, squares?: string) => void} */
function mark(name, squares = "") {
  for (const point of document.querySelectorAll(".point")) point.classList.toggle(name, squares.includes(point.id.slice(-2)));
}

/** @param {HTMLElement | null} point */
export function select(point) {
  selected()?.setAttribute("aria-pressed", "false");
  point?.setAttribute("aria-pressed", "true");
  mark("selected", point?.id.slice(-2));
  mark("target", point?.dataset.targets);
  mark("blocked", point?.dataset.blocks);
  mark("pending");
  for (const other of document.querySelectorAll(".point")) {
    if (other.matches(".target")) other.setAttribute("aria-describedby", "legal-target");
    else other.removeAttribute("aria-describedby");
  }
  part("confirm").hidden = true;
  part("announcement").textContent = point?.dataset.announcement ?? "";
  if (part("card")) field("card-square").value = point ? squareOf(point) : "";
}

/**
 * Draws a piece away from its point, by so many cells.
 * @type {(point: HTMLElement, x: number, y: number) => void}
 */
export function shift(point, x, y) {
  pieceOn(point)?.style.setProperty("transform", `translate(calc((var(--x) + ${x}) * 100px), calc((var(--y) + ${y}) * 100px))`);
}

/** The distance between two points, which is less than a button's width where those overlap. */
export const cellSize = () => part("board").offsetWidth / 9;

/** Lets every piece glide to where the server has it. */
export function settle() {
  for (const piece of document.querySelectorAll(".piece")) {
    piece.classList.remove("held");
    piece.removeAttribute("style");
  }
}

/**
 * Tries to move the selected piece. With the confirm step, a second try at the same point confirms.
 * @param {HTMLElement} to
 */
export function moveTo(to) {
  const from = selected();
  if (!from) return;
  const legal = to.matches(".target");
  field("confirmed").value = squareOf(from) + squareOf(to);
  if (legal && part("step").hasAttribute("data-confirm") && !to.matches(".pending")) {
    mark("pending", squareOf(to));
    part("confirm").hidden = false;
    part("announcement").textContent = part("confirmed").textContent;
    return;
  }
  const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  if (legal) shift(from, Math.round((end.x - start.x) / cellSize()), Math.round((end.y - start.y) / cellSize()));
  /** @type {HTMLFormElement} */ (part("step")).requestSubmit(part("confirmed"));
  select(null);
}

/** @param {HTMLElement} point */
export function openCard(point) {
  if (!part("card")) return; // only games have cards
  field("card-square").value = squareOf(point);
  /** @type {HTMLFormElement} */ (part("card")).requestSubmit();
}
