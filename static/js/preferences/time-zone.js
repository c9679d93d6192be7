// Tells the server this browser's time zone, and reloads a page that shows another day as today.

const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;
const RELOADED = "reloaded-for-day";

function storeTimeZone() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!zone) return;
  const secure = location.protocol === "https:" ? "; Secure" : "";
  document.cookie = `time_zone=${encodeURIComponent(zone)}; Path=/; Max-Age=${YEAR_IN_SECONDS}; SameSite=Lax${secure}`;
}

// Undefined, which to Intl means the device's own, unless the player has chosen one.
function chosenTimeZone() {
  const stored = document.cookie.match(/(?:^|; )chosen_time_zone=([^;"]+)/)?.[1];
  try {
    return stored && Intl.DateTimeFormat("en", { timeZone: decodeURIComponent(stored) }).resolvedOptions().timeZone;
  } catch {
    return undefined; // Newer than this browser.
  }
}

function localDate() {
  const options = { timeZone: chosenTimeZone(), year: "numeric", month: "2-digit", day: "2-digit" };
  const [month, day, year] = new Date().toLocaleDateString("en-US", options).split("/");
  return `${year}-${month}-${day}`;
}

// A reload cannot mend a wrong clock or an unknown zone, so each day gets one try.
function reloadIfStale(shown) {
  const today = localDate();
  try {
    if (shown === today) {
      sessionStorage.removeItem(RELOADED);
    } else if (navigator.onLine && sessionStorage.getItem(RELOADED) !== today) {
      sessionStorage.setItem(RELOADED, today);
      location.reload();
    }
  } catch {
    // Storage is blocked, and without it nothing would stop a loop.
  }
}

function check() {
  if (document.hidden) return;
  storeTimeZone();
  const shown = document.querySelector("[data-today]")?.dataset.today;
  if (shown) reloadIfStale(shown);
}

check();
document.addEventListener("visibilitychange", check);
addEventListener("online", check);
addEventListener("pageshow", (event) => event.persisted && check());
