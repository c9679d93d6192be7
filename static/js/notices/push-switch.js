// <push-switch> turns web push on and off for this browser.

class Refusal extends Error {}

class PushSwitch extends HTMLElement {
  #button = this.querySelector("button");
  #subscription = null;

  connectedCallback() {
    if (!("serviceWorker" in navigator && "PushManager" in window)) return this.#show("unsupported");
    this.#button.addEventListener("click", () => {
      this.#attempt(() => (this.#subscription ? this.#turnOff() : this.#turnOn()));
    });
    this.#attempt(() => this.#resume());
  }

  // The server may have dropped this browser, or know it as someone else's.
  async #resume() {
    if ("visitor" in document.body.dataset) return;
    const worker = await navigator.serviceWorker.getRegistration();
    const subscription = await worker?.pushManager.getSubscription();
    if (subscription) await this.#register(subscription);
  }

  async #turnOn() {
    if ((await Notification.requestPermission()) !== "granted") return;
    const { pushManager } = await navigator.serviceWorker.ready;
    const options = { userVisibleOnly: true, applicationServerKey: this.dataset.key };
    await this.#register(await pushManager.subscribe(options));
  }

  async #turnOff() {
    await this.#post(this.dataset.offUrl, { endpoint: this.#subscription.endpoint });
    await this.#subscription.unsubscribe();
    this.#subscription = null;
  }

  async #register(subscription) {
    const { endpoint, keys } = subscription.toJSON();
    await this.#post(this.dataset.onUrl, { endpoint, ...keys });
    this.#subscription = subscription;
  }

  async #post(url, fields) {
    const csrfmiddlewaretoken = this.querySelector("[name=csrfmiddlewaretoken]").value;
    const body = new URLSearchParams({ csrfmiddlewaretoken, ...fields });
    const response = await fetch(url, { method: "POST", body });
    if (!response.ok) throw new Refusal((await response.json()).message);
  }

  async #attempt(step) {
    if (this.ariaBusy === "true") return;
    const alert = this.querySelector("[role=alert]");
    [this.ariaBusy, alert.hidden] = ["true", true];
    try {
      await step();
    } catch (error) {
      alert.textContent = error instanceof Refusal ? error.message : this.dataset.failure;
      alert.hidden = false;
    }
    this.ariaBusy = "false";
    const isBlocked = Notification.permission === "denied";
    this.#show(isBlocked ? "blocked" : this.#subscription ? "on" : "off");
  }

  #show(state) {
    for (const part of this.querySelectorAll("[data-state]")) {
      part.hidden = !part.dataset.state.split(" ").includes(state);
    }
    this.#button.textContent = this.#button.dataset[state] ?? "";
  }
}

customElements.define("push-switch", PushSwitch);
