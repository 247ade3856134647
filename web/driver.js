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

/** @param {(name: string, bytes: Buffer) => Buffer | string} [alter] */
export async function serve(alter = (_name, bytes) => bytes) {
  const server = createServer((request, response) => {
    const path = normalize(new URL(request.url ?? "", "http://localhost").pathname);
    const name = path.slice(FOLDER.length) || "index.html";
    const file = join(PROJECT, "target/web", name);
    if (!path.startsWith(FOLDER) || !existsSync(file)) return void response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(alter(name, readFileSync(file)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => server.close().closeAllConnections();
  return { site: `http://127.0.0.1:${port}${FOLDER}`, stop };
}

export function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((it) => join(it, name)));
  const executablePath = process.env.CHROMIUM ?? places.find((place) => existsSync(place));
  if (!executablePath) throw new Error("Chromium is not on the PATH. Name it in CHROMIUM.");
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
