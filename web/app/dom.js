// Small helpers over the document.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${id}.`);
  return found;
}

/** @type {Array<() => void>} */
const awaitingLift = [];
let isTouching = false;

addEventListener("pointerdown", (event) => (isTouching = event.pointerType !== "mouse"), true);
addEventListener("pointercancel", () => (isTouching = false), true);
addEventListener(
  "pointerup",
  () => {
    isTouching = false;
    awaitingLift.splice(0).forEach((act) => act());
  },
  true,
);

/**
 * Does what a browser allows only on a gesture. A finger has made one only once it lifts.
 * @param {() => void} act
 */
export function onGesture(act) {
  if (isTouching) awaitingLift.push(act);
  else act();
}
