#!/usr/bin/env python3
"""Packs a built program, with its manual and licences, into target/packages/."""

import argparse
import json
import plistlib
import re
import shutil
import struct
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ROOT / "target/packages"
# The Debian package's variant in Cargo.toml names this folder too.
STAGE = ROOT / "target/stage"
LICENCE_NAME = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)

Crate = dict[str, Any]


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments], cwd=ROOT, encoding="utf-8")


def linked_crates(target: str) -> list[Crate]:
    """Lorestone and what is built into it, for this target."""
    tree = cargo("tree", "--locked", "--package=lorestone", f"--target={target}", "--edges=no-dev", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    known = json.loads(cargo("metadata", "--locked", "--format-version=1"))["packages"]
    return [crate for crate in known if (crate["name"], f"v{crate['version']}") in linked]


def licence_files(crate: Crate) -> list[Path]:
    folder = Path(crate["manifest_path"]).parent
    named = [file for file in folder.iterdir() if file.is_file() and LICENCE_NAME.match(file.name)]
    # Fonts and C sources that a crate carries have licences of their own.
    return sorted([*named, *folder.glob("fonts/*.txt"), *folder.glob("*/LICENSE")])


def third_party_notices(crates: list[Crate]) -> str:
    """Each crate's authors and terms, then every distinct licence text once."""
    credits = ["Lorestone is built with these crates. The source of each is on crates.io under its name and version.\n"]
    users: dict[str, list[str]] = {}
    for crate in crates:
        name = f"{crate['name']} {crate['version']}"
        credits.append(f"{name}: {'; '.join([crate['license'], *crate['authors']])}")
        for file in licence_files(crate):
            users.setdefault(file.read_text("utf-8", "replace").strip(), []).append(name)
    texts = [f"\n{'=' * 80}\nFrom {', '.join(names)}:\n\n{text}" for text, names in users.items()]
    return "\n".join(credits + texts) + "\n"


def add_documents(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for file in (ROOT / "README.md", ROOT / "LICENSE", STAGE / "THIRD-PARTY.txt"):
        shutil.copy(file, folder)
    for name in ("docs", "examples"):
        shutil.copytree(ROOT / name, folder / name)


def add_program(program: Path, place: Path) -> None:
    place.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(program, place)


def archive(folder: Path, kind: str) -> None:
    print(shutil.make_archive(str(PACKAGES / folder.name), kind, folder.parent, folder.name))


def without_console(program: bytes) -> bytes:
    """The same program, marked as /SUBSYSTEM:WINDOWS would have linked it."""
    subsystem_offset, windowed = 92, 2
    (header,) = struct.unpack_from("<I", program, 0x3C)
    if program[header : header + 4] != b"PE\0\0":
        sys.exit("this is not a Windows program")
    marked = bytearray(program)
    struct.pack_into("<H", marked, header + subsystem_offset, windowed)
    return bytes(marked)


def windows(program: Path, folder: Path, _version: str) -> None:
    # Windows either gives a program a console and makes the shell wait for it, or does neither.
    add_program(program, folder / "bin/lorestone.exe")
    (folder / "Lorestone.exe").write_bytes(without_console(program.read_bytes()))
    add_documents(folder)
    archive(folder, "zip")


def macos(program: Path, folder: Path, version: str) -> None:
    contents = folder / "Lorestone.app/Contents"
    add_program(program, contents / "MacOS/lorestone")
    add_documents(contents / "Resources")
    shutil.copy(ROOT / "packaging/lorestone.icns", contents / "Resources")
    info = plistlib.loads((ROOT / "packaging/Info.plist").read_bytes())
    info["CFBundleVersion"] = info["CFBundleShortVersionString"] = version
    (contents / "Info.plist").write_bytes(plistlib.dumps(info))
    if sys.platform == "darwin":
        # Without even this anonymous signature, macOS calls a downloaded bundle damaged.
        subprocess.run(["codesign", "--force", "--sign", "-", contents.parent], check=True)
    archive(folder, "zip")


def linux(program: Path, folder: Path, _version: str) -> None:
    add_program(program, folder / "lorestone")
    add_documents(folder)
    (folder / "assets").mkdir()
    for name in ("lorestone.desktop", "icon.svg"):
        shutil.copy(ROOT / "assets" / name, folder / "assets")
    archive(folder, "gztar")


def debian(program: Path, _folder: Path, _version: str) -> None:
    add_program(program, STAGE / "lorestone")
    print(cargo("deb", "--variant=staged", "--no-build", "--no-strip", f"--output={PACKAGES}"), end="")


# The name of the file, the target whose crates are credited, and how to pack it.
KINDS: dict[str, tuple[str, str, Callable[[Path, Path, str], None]]] = {
    "windows": ("windows-x86_64", "x86_64-pc-windows-msvc", windows),
    "macos": ("macos", "aarch64-apple-darwin", macos),
    "linux": ("linux-x86_64", "x86_64-unknown-linux-gnu", linux),
    "debian": ("debian", "x86_64-unknown-linux-gnu", debian),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("program", type=Path, help="the built program")
    arguments = parser.parse_args()
    if not arguments.program.is_file():
        parser.error(f"{arguments.program}: there is no such file")
    suffix, target, pack = KINDS[arguments.kind]

    crates = linked_crates(target)
    version = next(crate["version"] for crate in crates if crate["name"] == "lorestone")
    shutil.rmtree(STAGE, ignore_errors=True)
    STAGE.mkdir(parents=True)
    PACKAGES.mkdir(exist_ok=True)
    (STAGE / "THIRD-PARTY.txt").write_text(third_party_notices(crates), "utf-8")
    pack(arguments.program, STAGE / f"lorestone-{version}-{suffix}", version)


if __name__ == "__main__":
    main()
