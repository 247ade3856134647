// The buttons of a touch screen. The game says which keys they are.

import { Session } from "./carnival.js";
import { element } from "./dom.js";

/** @typedef {{ key: number, label: string }} Button */
/** @typedef {{ arrows: Array<number | null>, main: Button | null, others: Button[], advice: string }} Offer */

const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 90;
/** The share of the cross's width, around its centre, in which a thumb keeps the way that it had. */
const HUB = 0.12;

/** A key that a finger holds. It lets go of the one that it pressed, whatever is on offer by then. */
class Finger {
  /** @type {number | undefined} */
  #key;
  #timer = 0;
  #game;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** @param {number} [key] */
  hold(key) {
    const held = this.#key;
    if (key === held) return;
    this.#key = key;
    clearTimeout(this.#timer);
    if (held !== undefined) this.#game.release(held);
    if (key === undefined) return;
    const repeat = () => {
      this.#timer = window.setTimeout(repeat, REPEAT_EVERY_MS);
      this.#game.press(key, true);
    };
    this.#timer = window.setTimeout(repeat, REPEAT_AFTER_MS);
    this.#game.press(key);
  }
}

export class Pad {
  /** @type {Offer} */
  #offer = { arrows: [], main: null, others: [], advice: "" };
  #cross = element("cross", HTMLElement);
  #main = element("main", HTMLButtonElement);
  #back = element("back", HTMLButtonElement);
  #typing = element("typing", HTMLInputElement);
  #typed = "";
  #game;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
    this.#listenToCross(new Finger(game));
    this.#listenToMain(new Finger(game));
    this.#listenToTyping();
    this.#back.addEventListener("click", () => game.tap(Session.keyAt("Escape")));
    const fullscreen = element("fullscreen", HTMLButtonElement);
    fullscreen.hidden = !document.fullscreenEnabled;
    fullscreen.addEventListener("click", () => game.tap(Session.keyAt("F11")));
  }

  /** @param {Offer} offer */
  show(offer) {
    this.#offer = offer;
    const arms = [...this.#cross.querySelectorAll("i")];
    arms.forEach((arm, way) => (arm.hidden = offer.arrows[way] === null));
    this.#cross.classList.toggle("sideways", offer.arrows[0] === null);
    this.#main.style.visibility = offer.main ? "" : "hidden";
    this.#main.textContent = offer.main?.label ?? "";
    // The way out is always in the same place.
    const back = offer.others.find(({ key }) => key === Session.keyAt("Escape"));
    this.#back.style.visibility = back ? "" : "hidden";
    this.#back.textContent = back?.label ?? "Back";
    const others = offer.others.filter((button) => button !== back).map(({ key, label }) => {
      const button = Object.assign(document.createElement("button"), { type: "button", textContent: label });
      button.addEventListener("click", () => this.#game.tap(key));
      return button;
    });
    element("others", HTMLElement).replaceChildren(...others);
    element("advice", HTMLElement).textContent = offer.advice;
  }

  /** @param {boolean} wanted */
  takeText(wanted) {
    if (this.#typing.hidden === wanted) this.#typing.value = this.#typed = "";
    this.#typing.hidden = !wanted;
  }

  /**
   * A thumb can roll from one arm to the next without lifting.
   * @param {Finger} finger
   */
  #listenToCross(finger) {
    /** @param {number} [way] */
    const hold = (way) => {
      [...this.#cross.children].forEach((arm, own) => arm.classList.toggle("down", own === way));
      finger.hold(way === undefined ? undefined : (this.#offer.arrows[way] ?? undefined));
    };
    /** @param {PointerEvent} event */
    const steer = (event) => {
      const { left, top, width, height } = this.#cross.getBoundingClientRect();
      const dx = event.clientX - left - width / 2;
      const dy = this.#offer.arrows[0] === null ? 0 : event.clientY - top - height / 2;
      if (Math.hypot(dx, dy) > HUB * width) hold((Math.round(Math.atan2(dx, -dy) / (Math.PI / 2)) + 4) % 4);
    };
    this.#cross.addEventListener("pointerdown", (event) => {
      this.#cross.setPointerCapture(event.pointerId);
      steer(event);
    });
    this.#cross.addEventListener("pointermove", (event) => {
      if (this.#cross.hasPointerCapture(event.pointerId)) steer(event);
    });
    this.#cross.addEventListener("lostpointercapture", () => hold());
  }

  /** @param {Finger} finger */
  #listenToMain(finger) {
    this.#main.addEventListener("pointerdown", (event) => {
      this.#main.setPointerCapture(event.pointerId);
      finger.hold(this.#offer.main?.key);
    });
    this.#main.addEventListener("lostpointercapture", () => finger.hold());
  }

  /** A phone's keyboard tells of no keys, so the field's changes are turned into some. */
  #listenToTyping() {
    const rubOut = () => this.#game.tap(Session.keyAt("Backspace"));
    this.#typing.addEventListener("input", () => {
      const [before, now] = [[...this.#typed], [...this.#typing.value]];
      const differs = before.findIndex((letter, at) => letter !== now[at]);
      const kept = differs < 0 ? before.length : differs;
      this.#typed = this.#typing.value;
      before.slice(kept).forEach(rubOut);
      this.#game.tell((session) => session.typeText(now.slice(kept).join("")));
    });
    this.#typing.addEventListener("keydown", ({ key }) => {
      if (key === "Backspace" && this.#typed === "") rubOut();
      if (key === "Enter") this.#game.tap(Session.keyAt("Enter"));
    });
  }
}
