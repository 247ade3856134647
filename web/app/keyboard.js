// The keyboard. Keys go by position, and the game learns what each one types.

import { Session } from "./carnival.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} WithLayout */

/** With Ctrl or Cmd, these are the game's. Every other shortcut is the browser's. */
const SHORTCUTS = ["c", "s", "y", "z"];
const LEFT_TO_THE_BROWSER = ["F5", "F6"];

/** @param {Event} event */
function isInAField({ target }) {
  return target instanceof Element && target.closest("input, dialog") !== null;
}

/**
 * @param {Game} game
 * @param {string} code
 * @param {string} typed
 */
function learn(game, code, typed) {
  const key = Session.keyAt(code);
  if (key !== undefined && typed.length === 1 && !code.startsWith("Numpad")) {
    game.tell((session) => session.learnKey(key, typed.toLowerCase()));
  }
}

/**
 * @param {Game} game
 * @param {KeyboardEvent} event
 */
function keyDown(game, event) {
  const { code, key: typed, repeat, shiftKey, altKey } = event;
  const key = Session.keyAt(code);
  const isCommand = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  const isShortcut = SHORTCUTS.includes(typed.toLowerCase());
  if (isInAField(event) || LEFT_TO_THE_BROWSER.includes(code)) return;
  if (isCommand && !isShortcut && !["Control", "Meta"].includes(typed)) return;
  event.preventDefault();
  if (!shiftKey && !altKey && !event.getModifierState("AltGraph")) learn(game, code, typed);
  // The text goes first, or the key that opens a field would be typed into it.
  if ([...typed].length === 1 && !isCommand) game.tell((session) => session.editText(0, typed));
  if (key !== undefined) game.tell((session) => session.keyDown(key, repeat, shiftKey, altKey, isCommand));
}

/** @param {Game} game */
export function listenToKeyboard(game) {
  addEventListener("keydown", (event) => keyDown(game, event));
  addEventListener("keyup", ({ code }) => {
    const key = Session.keyAt(code);
    if (key !== undefined) game.tell((session) => session.keyUp(key));
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!isInAField(event)) game.tell((session) => session.paste(text));
  });
  // Only some browsers tell the whole layout, and not in every frame.
  /** @type {WithLayout} */ (navigator).keyboard?.getLayoutMap().then(
    (layout) => layout.forEach((typed, code) => learn(game, code, typed)),
    () => {},
  );
}
