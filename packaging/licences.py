"""Prints the licence of every crate that is linked into the program, and SDL's.

Its argument is the target, if that is not this machine.
"""

import json
import subprocess
import sys
from pathlib import Path

LICENCE_NAMES = ("LICENSE*", "LICENCE*", "COPYING*", "COPYRIGHT*", "UNLICENSE*", "SDL/LICENSE*")


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout


def main() -> None:
    target = [f"--target={name}" for name in sys.argv[1:]]
    tree = cargo("tree", "--locked", "--edges", "normal,no-proc-macro", "--prefix", "none", *target)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    users: dict[str, list[str]] = {}
    for package in json.loads(cargo("metadata", "--locked", "--format-version", "1"))["packages"]:
        if (package["name"], "v" + package["version"]) not in linked:
            continue
        folder = Path(package["manifest_path"]).parent
        files = sorted(path for name in LICENCE_NAMES for path in folder.glob(name) if path.is_file())
        texts = [path.read_text(errors="replace").strip() for path in files]
        for text in texts or [f"Licensed under {package['license']}: see {package['repository']}"]:
            users.setdefault(text, []).append(f"{package['name']} {package['version']}")
    print("Pixel Carnival includes the Rust standard library (MIT or Apache-2.0) and these crates.")
    for text, names in users.items():
        print("", "=" * 79, ", ".join(names), "", text, sep="\n")


if __name__ == "__main__":
    main()
