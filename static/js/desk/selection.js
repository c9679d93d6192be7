// The calendar's selection: its count, the shortcuts, and shift-click for a range.

class DeskSelection extends HTMLElement {
  #last = null;

  connectedCallback() {
    this.form = this.closest("form");
    this.form.addEventListener("click", (event) => this.#click(event));
    this.form.addEventListener("change", () => this.#count());
    addEventListener("pageshow", () => this.#count());
    this.#count();
  }

  get boxes() {
    return [...this.form.querySelectorAll(".place input")];
  }

  #click({ target, shiftKey }) {
    const boxes = this.boxes;
    if (target.dataset.select) {
      for (const box of boxes) box.checked = box.closest(".place").matches(target.dataset.select);
    } else if (boxes.includes(target)) {
      if (shiftKey && boxes.includes(this.#last)) {
        const [from, to] = [boxes.indexOf(this.#last), boxes.indexOf(target)].sort((a, b) => a - b);
        for (const box of boxes.slice(from, to + 1)) box.checked = target.checked;
      }
      this.#last = target;
    }
    this.#count();
  }

  #count() {
    const count = this.boxes.filter((box) => box.checked).length;
    this.querySelector("output").value = count;
    for (const button of this.querySelectorAll("[data-needs]")) button.disabled = count < button.dataset.needs;
    const reject = this.querySelector("[data-if-composed]").dataset;
    reject.confirm = this.form.querySelector("[data-composed] :checked") ? reject.ifComposed : "";
  }
}

customElements.define("desk-selection", DeskSelection);
