#!/usr/bin/env python3
"""Packs what this checkout's binary stores into tests/released/VERSION.tar.zst. Run it once, at a release.

It needs cargo and zstd. docs/architecture.md says what a corpus holds.
"""

import json
import os
import shutil
import sqlite3
import subprocess
import tomllib
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CORPUS = ROOT / "target/tmp/corpus"
KEPT = ROOT / "target/tmp/kept"
COLUMNS = ["intent FROM steps", "events FROM steps", "state FROM steps", "body FROM content", "season FROM seasons"]


@cache
def stored_names() -> set[str]:
    return set((CORPUS / "shapes.txt").read_text().split('"'))


def features(value: object, parent: str = "") -> Iterator[str]:
    """Each variant, and each field that holds something, with the field or variant that it is in."""
    if isinstance(value, dict):
        for key, field in value.items():
            if field or key[0].isupper():
                yield f"{parent}.{key}"
                yield from features(field, key)
    elif isinstance(value, list):
        for item in value:
            yield from features(item, parent)
    elif isinstance(value, str) and value in stored_names():
        yield f"{parent}={value}"


def features_of(path: Path) -> set[str]:
    with closing(sqlite3.connect(path)) as database:
        texts = {text for column in COLUMNS for (text,) in database.execute(f"SELECT {column}") if text}
    return {feature for text in texts for feature in features(json.loads(text))}


def cover(candidates: dict[Path, set[str]], had: set[str]) -> Iterator[Path]:
    """A few databases that between them have all that any has."""
    while True:
        best = max(candidates, key=lambda path: len(candidates[path] - had))
        if candidates[best] <= had:
            return
        had = had | candidates[best]
        yield best


def cargo_test(*arguments: str) -> None:
    subprocess.run(["cargo", "test", *arguments], cwd=ROOT, env=os.environ | {"KEEP_DATABASES_IN": str(KEPT)}, check=True)


def main() -> None:
    for folder in [CORPUS, KEPT]:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
    cargo_test("--lib", "--test", "discord", "--", "--ignored", "write_")
    cargo_test("--test", "rules")

    candidates = {path: features_of(path) for path in sorted(KEPT.glob("*.db"))}
    for number, path in enumerate(cover(candidates, features_of(CORPUS / "servers.db"))):
        with closing(sqlite3.connect(path)) as database:
            database.execute("VACUUM INTO ?", [str(CORPUS / f"{number:03}.script.db")])

    version = tomllib.loads((ROOT / "Cargo.toml").read_text())["package"]["version"]
    names = sorted(path.name for path in CORPUS.iterdir())
    packed = ROOT / f"tests/released/{version}.tar.zst"
    subprocess.run(["tar", "--owner=0", "--group=0", "-I", "zstd -19", "-cf", packed, *names], cwd=CORPUS, check=True)


if __name__ == "__main__":
    main()
