// The player's settings for sound and motion. Scripts that play or animate ask here.

const root = document.documentElement;

// A page that was kept, or made offline, knows nothing of the present settings.
const [, chosen = ""] = document.cookie.match(/(?:^|; )comfort=([^;]*)/) ?? [];
for (const [word, attribute, value] of [["muted", "data-sound", "off"], ["still", "data-motion", "reduce"]]) {
  if (chosen.includes(word)) root.setAttribute(attribute, value);
  else root.removeAttribute(attribute);
}

export const muted = () => root.dataset.sound === "off";

export const still = () => root.dataset.motion === "reduce" || matchMedia("(prefers-reduced-motion: reduce)").matches;
