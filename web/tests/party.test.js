import assert from "node:assert/strict";
import { join } from "node:path";
import { carnival, start } from "../driver.js";
import { UPRIGHT, addEar, lines, visit } from "./visit.js";

const SLOW = { roundTripMs: 150 };

/** From the results. A page on plain HTTP has no clipboard, and shows the code in a field. */
async function verifyRecording(tab) {
  await tab.settle();
  await tab.press("c");
  const code = await tab.page.locator("#clipboard-text").inputValue();
  await tab.page.locator("#clipboard-done").click();
  return { ...lines(carnival("verify", "--json", code))[0], file: undefined };
}

visit("a page on a static site says how to host a party, and opens no socket", {}, async ({ open }) => {
  const [tab, sockets] = [await open(), []];
  tab.page.on("websocket", (socket) => sockets.push(socket.url()));
  await tab.press("j");
  await tab.shows("carnival host --lan");
  assert.deepEqual(sockets, []);
});

visit("a phone on plain HTTP opens a room, and has sound and its seat after a reload", { ...UPRIGHT, ...SLOW }, async (scene) => {
  const { open, context, addProfile, server, folder } = scene;
  await addEar(context);
  const phone = await open();
  assert.equal(await phone.page.evaluate(() => isSecureContext), false);
  await phone.tap(/^Party/);
  await phone.shows("Start when your friends are in.");
  const { hash } = new URL(phone.page.url());
  const friend = await open(hash, await addProfile({}));
  await friend.shows("P1 picks the event");
  const record = join(folder, "pilot.rec");
  const pilot = start(["join", server.nearby + hash, "--pilot", "fierce", "--name", "BOT", "--record", record, "--json"]);
  await phone.shows("BOT");
  await phone.tap("Options", /^Snakes/, /^Snakes/, "Done");
  await friend.shows("Snakes: Three");
  await phone.shot("party-room");

  await phone.tap("Start");
  await friend.shows("You are Stripes");
  await phone.hears();
  await phone.shot("party-duel");
  await friend.page.reload();
  await friend.shows("You are Stripes");
  await friend.shows("A pilot is steering for you.");
  // Each takes its seat back from the pilot, and soon crashes.
  for (let second = 0; second < 200 && !(await friend.words()).startsWith("Results"); second++) {
    await friend.page.waitForTimeout(1000);
    if ((await friend.words()).includes("A pilot is steering")) await friend.press("ArrowUp");
    if ((await phone.words()).includes("A pilot is steering")) await phone.swipe("up");
  }
  await friend.shows("Results");
  await phone.shows("Results");
  await phone.shot("party-results");

  const result = { ...(await pilot.said), file: undefined };
  assert.equal(typeof result.winner, "number");
  assert.deepEqual({ ...lines(carnival("verify", "--json", record))[0], file: undefined }, result);
  assert.deepEqual(await verifyRecording(phone), result);
  assert.deepEqual(await verifyRecording(friend), result);
});

visit("a wrong link and a host that quits are each named", SLOW, async ({ open, server }) => {
  const lost = await open("#0000-00000-00000");
  await lost.shows("No party has this link.");
  const tab = await open(server.hash);
  await tab.shows("Start when your friends are in.");
  await tab.settle();
  await tab.press("ArrowLeft");
  await tab.shows("Parade");
  await tab.press("Enter");
  await tab.shows(" left");
  await tab.page.waitForTimeout(3500);
  await tab.press("ArrowUp");
  await tab.shot("party-race");
  server.endParty();
  await tab.shows("The host has ended the party.");
  await tab.shows("What was played is kept as a recording.");
});
