// Whether this device plays sounds. A checkbox with the id "sounds" sets it.

export function wantsSounds() {
  try {
    return localStorage.getItem("sounds") === "on";
  } catch {
    return false;
  }
}

const box = document.getElementById("sounds");
if (box) {
  box.checked = wantsSounds();
  box.addEventListener("change", () => localStorage.setItem("sounds", box.checked ? "on" : "off"));
}
