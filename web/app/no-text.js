// The sound thread has no text codecs. The game's bindings make them as they load, and use none there.

class Unused {
  decode() {
    return "";
  }

  encodeInto() {}
}

for (const name of ["TextDecoder", "TextEncoder"]) {
  if (!(name in globalThis)) Object.assign(globalThis, { [name]: Unused });
}
