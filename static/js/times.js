// Puts the page's times on the reader's own clock, and tells the server which that is.

export const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const told = () => document.cookie.split("; ").includes(`zone=${zone}`);
const toldBefore = told();
document.cookie = `zone=${zone}; path=/; max-age=31536000; samesite=lax`;
export const zoneIsNew = !toldBefore && told();

function localise() {
  for (const time of /** @type {NodeListOf<HTMLTimeElement>} */ (document.querySelectorAll("time[datetime]"))) {
    const timeStyle = time.classList.contains("date") ? undefined : "short";
    time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle });
  }
}

localise();
document.addEventListener("htmx:after:swap", localise);
