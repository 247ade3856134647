#!/usr/bin/env python3
"""Writes assets/text/messages.pot from the messages that the game's code names, and its levels' names.

With --check it writes nothing, and fails if the catalogue has a message too few or too many.
A comment that begins `// Translators:` is the note for the next message.
"""

import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
CATALOGUE = PROJECT / "assets/text/messages.pot"
LOADER = "web/app/load.js"
HEADER = r"""# Every message of Pixel Carnival's window. build/messages.py writes this file.
# A name in braces stands for a value, and is kept as it is.
msgid ""
msgstr ""
"Project-Id-Version: pixel-carnival\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"""
STRING = r'"(?:[^"\\]|\\.)*"'
TOKEN = re.compile(
    rf"""// \s Translators: \s (?P<note> [^\n]* (?: \n \s* // [^\n]* )* )
    | // [^\n]*
    | \b (?:message|text)! \( \s* (?: (?P<context>{STRING}) \s* => \s* )? (?P<english>{STRING})
    | \b plural! \( \s* (?P<one>{STRING}) , \s* (?P<other>{STRING})""",
    re.VERBOSE | re.DOTALL,
)
# A level's name in a set's file, or a board's after its id in Parade's.
LEVEL_NAME = re.compile(r'^\[\[level\]\]\nname = "(?P<level>.+)"$|^[a-z-]+: (?P<board>.+)$', re.MULTILINE)


@dataclass
class Entry:
    plural: str
    notes: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)


def on_one_line(literal: str | None) -> str:
    """Rust and gettext escape alike, but for the backslash with which Rust continues a line."""
    return re.sub(r"\\\n\s*", "", literal or "")


def gather() -> dict[tuple[str, str], Entry]:
    entries: dict[tuple[str, str], Entry] = {}
    for path in sorted((PROJECT / "src").rglob("*.rs")):
        name, note = path.relative_to(PROJECT).as_posix(), ""
        # A test may use the game's messages, and adds none.
        if re.search(r"/(tests|testing)[/.]", name):
            continue
        for token in TOKEN.finditer(path.read_text(encoding="utf-8")):
            if token["note"]:
                note = re.sub(r"\s*\n\s*//\s*", " ", token["note"])
            # The macros pass an empty context on, which is no message.
            elif (english := on_one_line(token["english"] or token["one"])) not in ("", '""'):
                plural = on_one_line(token["other"])
                entry = entries.setdefault((on_one_line(token["context"]), english), Entry(plural))
                if entry.plural != plural:
                    sys.exit(f"{name}: {english} has another plural in {entry.files[0]}")
                if note and note not in entry.notes:
                    entry.notes.append(note)
                if name not in entry.files:
                    entry.files.append(name)
                note = ""
    return entries


def level_names() -> dict[tuple[str, str], Entry]:
    entries: dict[tuple[str, str], Entry] = {}
    for path in sorted((PROJECT / "assets/levels").iterdir()):
        for found in LEVEL_NAME.finditer(path.read_text(encoding="utf-8")):
            entry = entries.setdefault(('"level name"', f'"{found["level"] or found["board"]}"'), Entry(""))
            if (name := path.relative_to(PROJECT).as_posix()) not in entry.files:
                entry.files.append(name)
    return entries


def page_words() -> dict[tuple[str, str], Entry]:
    """What the page says with no game to ask. build/languages.rs knows both of these contexts."""
    found = re.findall(rf"translated\(({STRING})\)", (PROJECT / LOADER).read_text(encoding="utf-8"))
    own_name = {('"this language\'s own name"', '"English"'): Entry("", files=["build/languages.rs"])}
    return own_name | {('"before the game has loaded"', english): Entry("", files=[LOADER]) for english in found}


def as_catalogue(entries: dict[tuple[str, str], Entry]) -> str:
    lines = [HEADER]
    for (context, english), entry in entries.items():
        lines += [f"#. {note}" for note in entry.notes]
        lines.append("#: " + " ".join(entry.files))
        if "{" in english + entry.plural:
            lines.append("#, python-brace-format")
        if context:
            lines.append(f"msgctxt {context}")
        lines.append(f"msgid {english}")
        if entry.plural:
            lines += [f"msgid_plural {entry.plural}", 'msgstr[0] ""', 'msgstr[1] ""', ""]
        else:
            lines += ['msgstr ""', ""]
    return "\n".join(lines)


def main() -> None:
    wanted = as_catalogue(page_words() | gather() | level_names())
    if CATALOGUE.exists() and CATALOGUE.read_text(encoding="utf-8") == wanted:
        return
    if "--check" in sys.argv:
        sys.exit("The catalogue of messages is not that of the code. Run build/messages.py.")
    CATALOGUE.write_text(wanted, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
