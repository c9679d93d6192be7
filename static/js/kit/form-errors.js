// A form that comes back with an error shows it: on a phone it may be screens away.

const FIELDS = "[aria-invalid=true]";
const MESSAGES = ".errorlist, .errornote, .notice.error, .alert[role=alert]";

function first(selector) {
  return [...document.querySelectorAll(selector)].find((one) => !one.closest("[hidden]"));
}

function showFirstError() {
  const target = first(FIELDS) ?? first(MESSAGES);
  if (!target) return;
  target.closest("details")?.setAttribute("open", "");
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  // The whole group, so that the message beside the field is in view too.
  (target.closest(".field, .form-row") ?? target).scrollIntoView({ block: "center" });
}

// After the other scripts have shown and hidden their parts, and after the browser's own scrolling.
addEventListener("load", () => setTimeout(showFirstError));
