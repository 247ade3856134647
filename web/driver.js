// Serves the built site and drives Chromium, for the tests and the benchmark.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join, normalize } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PROJECT = fileURLToPath(new URL("..", import.meta.url));
/** The site must work from any folder. */
const FOLDER = "/some/where/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
/** A browser trusts the loopback's own names as it does HTTPS. It takes this one for another machine's. */
const PLAIN_NAME = "party.test";
const CARNIVAL = process.env.CARNIVAL ?? join(PROJECT, "target/release/carnival");

/**
 * Listens on a free port of the loopback, and gives its number.
 * @param {import("node:net").Server} server
 */
export async function listen(server) {
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

/**
 * @param {(name: string, bytes: Buffer) => Buffer | string} [alter]
 * @param {(name: string, response: import("node:http").ServerResponse) => string | undefined} [route]
 *   gives the name of the file to send, or nothing if it sees to the response itself
 */
export async function serve(alter = (_name, bytes) => bytes, route = (name) => name) {
  const server = createServer((request, response) => {
    const path = normalize(new URL(request.url ?? "", "http://localhost").pathname);
    const name = route(path.slice(FOLDER.length) || "index.html", response);
    if (name === undefined) return;
    const file = join(PROJECT, "target/web", name);
    if (!path.startsWith(FOLDER) || !existsSync(file)) return void response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(alter(name, readFileSync(file)));
  });
  const port = await listen(server);
  const stop = () => server.close().closeAllConnections();
  return { site: `http://127.0.0.1:${port}${FOLDER}`, stop };
}

/**
 * The program that a variable of the environment names, or else the first of these on the PATH.
 * @param {string} variable
 * @param {string[]} names
 */
export function findProgram(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = names.flatMap((name) => folders.map((it) => join(it, name)));
  const program = process.env[variable] ?? places.find((place) => existsSync(place));
  if (!program) throw new Error(`${names[0]} is not on the PATH. Name it in ${variable}.`);
  return program;
}

export function launch() {
  const executablePath = findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome");
  return chromium.launch({ executablePath, args: [...QUIET, `--host-resolver-rules=MAP ${PLAIN_NAME} 127.0.0.1`] });
}

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "carnival-"));

/**
 * Runs the desktop program, and gives what it prints.
 * @param {string[]} words
 */
export function carnival(...words) {
  return execFileSync(CARNIVAL, words, { cwd: PROJECT, encoding: "utf8" }).trim();
}

/**
 * Starts a program, and gives it with the first line that it prints.
 * @param {string[]} words
 * @param {string} [program]
 */
export function start(words, program = CARNIVAL) {
  const child = spawn(program, words, { cwd: PROJECT, stdio: ["pipe", "pipe", "inherit"] });
  const said = once(createInterface(child.stdout), "line").then(([line]) => JSON.parse(line));
  return { child, said };
}

/**
 * A party's host on plain HTTP, behind a slow line. `nearby` is its address for a program.
 * @param {number} roundTripMs
 */
export async function host(roundTripMs) {
  const server = start(["host", "--open", "--port", "0", "--json"]);
  const { link, port } = await server.said;
  const line = start(["-B", "benches/delay.py", `${port}`, `${roundTripMs}`], "python3");
  const slowPort = await line.said;
  const stop = () => [line, server].forEach(({ child }) => child.kill());
  const [site, nearby] = [PLAIN_NAME, "127.0.0.1"].map((name) => `http://${name}:${slowPort}/`);
  return { site, nearby, hash: new URL(link).hash, endParty: () => server.child.kill(), stop };
}
