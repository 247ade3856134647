// The mouse and fingers, anywhere on the page but its buttons.

import { PointerPhase } from "./carnival.js";
import { element } from "./dom.js";

/** A wheel that turns smoothly moves a choice once for so many pixels. */
const WHEEL_NOTCH = 50;
const RIGHT_BUTTON = 2;

/**
 * @param {import("./game.js").Game} game
 * @param {import("./picture.js").Picture} picture
 */
export function listenToPointer(game, picture) {
  const table = element("table", HTMLElement);
  /**
   * @param {PointerPhase} phase
   * @param {MouseEvent} event
   */
  const point = (phase, event) => {
    const isFinger = event instanceof PointerEvent && event.pointerType !== "mouse";
    const [x, y] = picture.pixelAt(event.clientX, event.clientY);
    const finger = isFinger ? event.pointerId : undefined;
    game.tell((session) => session.point(phase, finger, event.button === RIGHT_BUTTON, x, y));
  };
  table.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch") document.body.classList.add("touched");
    const isOnAControl = event.target instanceof Element && event.target.closest("button, input, .control");
    if (isOnAControl || ![0, RIGHT_BUTTON].includes(event.button)) return;
    table.setPointerCapture(event.pointerId);
    point(PointerPhase.Down, event);
  });
  table.addEventListener("pointermove", (event) => point(PointerPhase.Move, event));
  table.addEventListener("pointerup", (event) => point(PointerPhase.Up, event));
  table.addEventListener("pointercancel", (event) => point(PointerPhase.Gone, event));
  table.addEventListener("pointerleave", (event) => point(PointerPhase.Gone, event));
  table.addEventListener("contextmenu", (event) => event.preventDefault());
  let turned = 0;
  const turn = (/** @type {WheelEvent} */ event) => {
    turned += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_NOTCH);
    if (Math.abs(turned) < WHEEL_NOTCH) return;
    point(turned < 0 ? PointerPhase.WheelUp : PointerPhase.WheelDown, event);
    turned = 0;
  };
  table.addEventListener("wheel", turn, { passive: true });
  document.body.classList.toggle("touched", matchMedia("(pointer: coarse)").matches);
}
