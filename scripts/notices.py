#!/usr/bin/env python3
"""Prints the licence notices of the crates that are built into Dossier.

Usage: scripts/notices.py TARGET [FEATURES]
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
NOTICE_NAME = re.compile(r"(licen[cs]e|copying|copyright|notice|unlicense|ofl|ufl)", re.IGNORECASE)
RULE = "=" * 100


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments, "--locked"], cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def crates(target: str, features: str) -> list[dict[str, Any]]:
    """Those from a registry that the program links, without the ones that only build or test it."""
    tree = cargo("tree", "--package", "dossier", "--target", target, "--features", features, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    packages = json.loads(cargo("metadata", "--format-version", "1", "--all-features", "--filter-platform", target))["packages"]
    wanted = [package for package in packages if package["source"] and (package["name"], "v" + package["version"]) in linked]
    return sorted(wanted, key=lambda package: package["name"])


def notices(package: dict[str, Any]) -> list[str]:
    """The texts in its folder, and in those of any code or fonts that it bundles."""
    folder = Path(package["manifest_path"]).parent
    files = [file for file in folder.rglob("*") if file.is_file() and file.suffix != ".rs"]
    named = [file for file in files if NOTICE_NAME.match(file.name) or NOTICE_NAME.match(file.parent.name)]
    return [file.read_text(encoding="utf-8", errors="replace").strip() for file in sorted(named)]


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    lines = ["Dossier is built with these crates. Their notices follow the list.", ""]
    users: dict[str, list[str]] = defaultdict(list)
    for package in crates(sys.argv[1], " ".join(sys.argv[2:])):
        name = f"{package['name']} {package['version']}"
        authors = ", ".join(re.sub(r"\s*<.*>", "", author) for author in package["authors"])
        lines.append(f"{name}: {package['license']}. {authors} {package['repository'] or ''}".strip())
        for text in notices(package):
            users[text].append(name)
    lines += ["", "A crate that is not named below ships no text of its own. Its terms are the standard ones that the list names."]
    for text, names in users.items():
        lines += ["", RULE, ", ".join(dict.fromkeys(names)), RULE, "", text]
    sys.stdout.buffer.write(("\n".join(lines) + "\n").encode())


if __name__ == "__main__":
    main()
