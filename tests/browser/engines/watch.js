// Runs before a page's own scripts, and stores its faults, so that they outlast the page.

function noteFault(text) {
  const faults = JSON.parse(localStorage.getItem("faults") ?? "[]");
  localStorage.setItem("faults", JSON.stringify([...faults, `${location.pathname}: ${text}`]));
}

// A file that fails to load raises an error that has no message and does not bubble.
addEventListener("error", ({ message, target }) => noteFault(message ?? target.src ?? target.href), true);
addEventListener("unhandledrejection", ({ reason }) => noteFault(reason));
addEventListener("securitypolicyviolation", (event) => noteFault(`CSP: ${event.effectiveDirective}`));
