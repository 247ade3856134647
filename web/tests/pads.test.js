import assert from "node:assert/strict";
import { visit } from "./visit.js";

/** Places in the standard layout. */
const [A, START, UP, RIGHT] = [0, 9, 12, 15];

/** Stands in for the browser's pads. As in a browser, the list has a null for each place with no pad. */
function addPads(context) {
  return context.addInitScript(() => {
    window.pads = [null, null];
    window.rumbles = [];
    navigator.getGamepads = () => window.pads;
    window.plug = (index, id) => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      const vibrationActuator = { playEffect: async (kind) => window.rumbles.push([index, kind]) };
      window.pads[index] = { index, id, connected: true, mapping: "standard", buttons, axes: [0, 0, 0, 0], vibrationActuator };
    };
  });
}

async function press(tab, index, ...places) {
  for (const place of places) {
    await tab.page.evaluate(async ([index, place]) => {
      for (const pressed of [true, false]) {
        window.pads[index].buttons[place].pressed = pressed;
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      }
    }, [index, place]);
  }
}

/** It waits for the game to read the stick, which would otherwise still hold its way down. */
function pushStick(tab, index, down) {
  return tab.page.evaluate(async ([index, down]) => {
    window.pads[index].axes[1] = down;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  }, [index, down]);
}

visit("a game is played by a pad to a signed score, and a crash shakes the pad", {}, async ({ open, context }) => {
  await addPads(context);
  const tab = await open();
  await tab.page.evaluate(() => window.plug(1, "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)"));
  await press(tab, 1, RIGHT);
  await tab.shows("✕");
  await tab.shot("pad-title");
  await press(tab, 1, A);
  await tab.shows("Sprint - Pixel Carnival");
  await pushStick(tab, 1, -0.9);
  await tab.gameOver();
  await pushStick(tab, 1, 0);
  await press(tab, 1, UP, A, A, A);
  await tab.shows("Saved as BAA");
  assert.deepEqual(await tab.page.evaluate(() => window.rumbles), [[1, "dual-rumble"]]);
});

visit("two pads take seats in a duel, and losing one pauses it", {}, async ({ open, context }) => {
  await addPads(context);
  const tab = await open();
  await tab.page.evaluate(() => [0, 1].map((index) => window.plug(index, "Xbox 360 Controller (XInput STANDARD GAMEPAD)")));
  await press(tab, 0, RIGHT, RIGHT, A);
  await tab.shows("Duel - Pixel Carnival");
  await tab.settle();
  await press(tab, 1, A);
  await tab.shows("Pad 2");
  await tab.shot("pad-duel");
  await press(tab, 0, START);
  await tab.page.evaluate(() => (window.pads[1] = null));
  await tab.shows("Paused");
  await tab.shows("Pad 2 is disconnected.");
});
