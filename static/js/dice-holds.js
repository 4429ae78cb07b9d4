// At a table, tells the others which dice the player holds. The stream brings the same back, and must not undo a later tap.
let sending = Promise.resolve();
/** What this page holds, in the throw after so many moves. */
let own = { version: "", values: /** @type {string[]} */ ([]) };

/** @returns {HTMLInputElement[]} */
const boxes = () => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("#table .die-hold input:enabled")]);
/** @param {HTMLFormElement | null} form */
const versionOf = (form) => String(form && new FormData(form).get("version"));

document.addEventListener("change", ({ target }) => {
  const form = target instanceof HTMLInputElement && boxes().includes(target) && target.form;
  if (!form) return;
  own = { version: versionOf(form), values: boxes().filter((box) => box.checked).map((box) => box.value) };
  const body = new URLSearchParams([["do", "hold"], ["version", own.version], ...own.values.map((value) => [target.name, value])]);
  const send = () => fetch(form.action, { method: "POST", headers: { Prefer: "return=minimal" }, body });
  sending = sending.then(send).then(() => {}, () => {}); // the roll sends the holds again
});

document.addEventListener("htmx:after:swap", () => {
  for (const box of boxes()) if (versionOf(box.form) === own.version) box.checked = own.values.includes(box.value);
});
