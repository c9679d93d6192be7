// On a shared tablet, the next pupil must not inherit a half-typed word or an unsent move.

try {
  sessionStorage.clear();
} catch {
  // Blocked, so nothing was kept.
}
