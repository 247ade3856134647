// The mouse and fingers, anywhere on the page. Each is followed until it lifts.

import { PointerPhase } from "./carnival.js";
import { element } from "./dom.js";

/** A wheel that turns smoothly moves a choice once for so many pixels. */
const WHEEL_NOTCH = 50;
const [LEFT_BUTTON, RIGHT_BUTTON] = [0, 2];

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
  const point = (phase, event, button = event.button) => {
    const isFinger = event instanceof PointerEvent && event.pointerType !== "mouse";
    const [x, y] = picture.pixelAt(event.clientX, event.clientY);
    const finger = isFinger ? event.pointerId : undefined;
    game.tell((session) => session.point(phase, finger, button === RIGHT_BUTTON, x, y));
  };
  const isOurs = (/** @type {MouseEvent} */ { button }) => [LEFT_BUTTON, RIGHT_BUTTON].includes(button);
  /** @param {PointerEvent} event */
  const letGo = (event) => {
    for (const button of [LEFT_BUTTON, RIGHT_BUTTON]) point(PointerPhase.Gone, event, button);
  };
  table.addEventListener("pointerdown", (event) => {
    if (!isOurs(event)) return;
    // Otherwise a tap would take the focus from the field, and so put a phone's keyboard away.
    if (event.pointerType !== "mouse") event.preventDefault();
    table.setPointerCapture(event.pointerId);
    point(PointerPhase.Down, event);
  });
  table.addEventListener("pointermove", (event) => {
    // While one mouse button is down, another that goes down or up is told of as a move.
    if (event.pointerType !== "mouse" || !isOurs(event)) return point(PointerPhase.Move, event, LEFT_BUTTON);
    const isDown = event.buttons & (event.button === RIGHT_BUTTON ? 2 : 1);
    point(isDown ? PointerPhase.Down : PointerPhase.Up, event);
  });
  table.addEventListener("pointerup", (event) => (isOurs(event) ? point(PointerPhase.Up, event) : letGo(event)));
  table.addEventListener("pointercancel", letGo);
  table.addEventListener("pointerleave", letGo);
  table.addEventListener("contextmenu", (event) => event.preventDefault());
  let turned = 0;
  const turn = (/** @type {WheelEvent} */ event) => {
    turned += event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_NOTCH);
    if (Math.abs(turned) < WHEEL_NOTCH) return;
    point(turned < 0 ? PointerPhase.WheelUp : PointerPhase.WheelDown, event);
    turned = 0;
  };
  table.addEventListener("wheel", turn, { passive: true });
  if (matchMedia("(pointer: coarse)").matches) game.tell((session) => session.expectTouch());
}
