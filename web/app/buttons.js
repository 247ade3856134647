// Unseen buttons over all that can be pressed in the picture, and the voice that a screen reader hears.

import { element } from "./dom.js";

/** @typedef {{ name: string, area: [number, number, number, number] }} Button */

/** A click that comes this soon after a finger or the mouse has lifted is that same press. */
const SAME_PRESS_MS = 700;

export class Buttons {
  #holder = element("buttons", HTMLElement);
  #voice = element("voice", HTMLElement);
  #liftedAt = -Infinity;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    addEventListener("pointerup", (event) => (this.#liftedAt = event.timeStamp), true);
    // The game follows every pointer itself, so only a screen reader's own click is passed on.
    this.#holder.addEventListener("click", ({ target, timeStamp }) => {
      const place = [...this.#holder.children].findIndex((button) => button === target);
      if (place >= 0 && timeStamp - this.#liftedAt > SAME_PRESS_MS) game.tell((session) => session.activate(place));
    });
  }

  /**
   * Elements are kept from one screen to the next, as a finger may be down on one.
   * @param {Button[]} buttons
   * @param {[number, number]} picture Its width and height, in which the buttons' areas are measured.
   */
  show(buttons, [width, height]) {
    const elements = this.#holder.getElementsByTagName("button");
    while (elements.length < buttons.length) {
      this.#holder.append(Object.assign(document.createElement("button"), { type: "button", tabIndex: -1 }));
    }
    for (const [place, button] of [...elements].entries()) {
      button.hidden = place >= buttons.length;
      if (button.hidden) continue;
      const [left, top, across, down] = buttons[place].area.map((it, side) => `${(100 * it) / (side % 2 ? height : width)}%`);
      Object.assign(button.style, { left, top, width: across, height: down });
      button.setAttribute("aria-label", buttons[place].name);
    }
  }

  /** @param {string} words */
  say(words) {
    if (this.#voice.textContent !== words) this.#voice.textContent = words;
  }
}
