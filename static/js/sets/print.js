// The controls above printable sheets: each box shows or hides the parts that carry its name.

const controls = document.querySelector(".print-controls");

function showChosenParts() {
  for (const part of document.querySelectorAll("[data-part]")) {
    part.hidden = !controls.elements[part.dataset.part].checked;
  }
}

controls.addEventListener("change", showChosenParts);
addEventListener("pageshow", showChosenParts);
controls.querySelector("[data-prints]").addEventListener("click", () => print());
