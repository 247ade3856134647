// A phone's own keyboard, which comes up for an unseen field.

import { element } from "./dom.js";

/** Some phones tell of no Backspace in an empty field, so it begins with something to rub out. */
const PADDING = "_ ".repeat(40);

export class Typing {
  #field = element("typing", HTMLInputElement);
  #typed = "";

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    // A phone's keyboard tells of no keys, so the field's changes are passed on.
    this.#field.addEventListener("input", () => {
      const [before, now] = [[...this.#typed], [...this.#field.value]];
      const differs = before.findIndex((letter, at) => letter !== now[at]);
      const kept = differs < 0 ? before.length : differs;
      this.#typed = this.#field.value;
      game.tell((session) => session.editText(before.length - kept, now.slice(kept).join("")));
    });
    this.#field.addEventListener("keydown", ({ key }) => key === "Enter" && game.tell((session) => session.endText()));
    // The player may have put the keyboard away, and a phone brings it up only in a tap.
    addEventListener("pointerup", () => this.#field.hidden || this.#field.focus({ preventScroll: true }));
  }

  /** @param {boolean} wanted */
  take(wanted) {
    if (this.#field.hidden !== wanted) return;
    if (!wanted) this.#field.blur();
    this.#field.hidden = !wanted;
    this.#field.value = this.#typed = PADDING;
    if (wanted) this.#field.focus({ preventScroll: true });
  }
}
