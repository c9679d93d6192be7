// data-when="mode=duel,classic" shows part of a form only while that field has such a value.

function update() {
  for (const part of document.querySelectorAll("[data-when]")) {
    const [name, values] = part.dataset.when.split("=");
    part.hidden = !values.split(",").includes(part.closest("form").elements[name].value);
  }
}

addEventListener("change", update);
addEventListener("pageshow", update);
update();
