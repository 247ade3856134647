// Serves the built site and drives Chromium, for the tests and the benchmark.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PROJECT = fileURLToPath(new URL("..", import.meta.url));
/** The site must work from any folder. */
const FOLDER = "/some/where/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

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
  return chromium.launch({ executablePath, args: QUIET });
}

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "carnival-"));

/**
 * Runs the desktop program, and gives what it prints.
 * @param {string[]} words
 */
export function carnival(...words) {
  const program = process.env.CARNIVAL ?? join(PROJECT, "target/release/carnival");
  return execFileSync(program, words, { cwd: PROJECT, encoding: "utf8" }).trim();
}
