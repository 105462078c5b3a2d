#!/usr/bin/env python3
"""Times Dossier on generated packs, beside two schema validators.

Usage: scripts/scale.py DOSSIER [CARDS...]

The peers are `ajv` (the package ajv-cli) and Sourcemeta's `jsonschema`. Other programs have that name, so give the path of
its binary, not of its Node wrapper, in the variable SOURCEMETA.
"""

import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 7
SOURCEMETA = os.environ.get("SOURCEMETA", "")
FIRST = ["Iron", "Quiet", "Red", "Last", "Cold", "Hollow", "Swift", "Black", "False", "Long"]
SECOND = ["Cut", "Guard", "Order", "Signal", "Wound", "Step", "Vow", "Volley", "Ward", "Feint"]


def effects(rng: random.Random, points: int) -> list[str]:
    """One to four effects, 15% of them nested, worth about `points` of the power budget."""
    count = rng.randint(1, min(4, points // 15))
    lines: list[str] = []
    for verb in rng.sample(["damage", "armor", "heal", "apply"], count):
        share = points // count + rng.randint(-3, 6)
        effect = f"{verb}: {max(1, share // 6)}"
        if verb == "apply":
            effect = f"apply: {{status: {rng.choice(['bleeding', 'poison'])}, stacks: {min(4, max(1, share // 15))}}}"
        if rng.random() < 0.15:
            lines += [f"    - if: self.hp < {rng.randint(5, 25)}", "      then:", f"        - {effect}"]
        else:
            lines.append(f"    - {effect}")
    return lines


def card(rng: random.Random, number: int, is_broken: bool) -> str:
    cost = rng.randint(1, 3)
    lines = [
        f"- id: card_{number}",
        f"  name: {rng.choice(FIRST)} {rng.choice(SECOND)} {number}",
        f"  faction: {rng.choice(['aegis', 'eclipse', 'specter'])}",
        f"  type: {rng.choice(['attack', 'skill'])}",
        f"  rarity: {rng.choice(['common', 'rare', 'epic'])}",
        f"  {'cots' if is_broken else 'cost'}: {cost}",
        f"  unlock_level: {rng.randint(1, 15)}",
        "  effects:",
        *effects(rng, cost * 30),
        f"  flavor: Filed under {rng.choice(SECOND).lower()}, and never read again.",
    ]
    return "\n".join(lines) + "\n"


def write_pack(folder: Path, cards: int, per_file: int = 100, is_broken: bool = False) -> list[str]:
    rng = random.Random(1)
    (folder / "cards").mkdir(parents=True)
    (folder / "pack.yaml").write_text("format: 1\nid: big\nname: Big\nversion: '1'\nruleset: expedition\nextends: [expedition]\n")
    files: list[str] = []
    for start in range(0, cards, per_file):
        file = folder / "cards" / f"set_{start // per_file}.yaml"
        file.write_text("\n".join(card(rng, number, is_broken) for number in range(start, min(cards, start + per_file))))
        files.append(str(file))
    return files


def once(command: list[str], status: int = 0) -> tuple[float, int]:
    """The wall time in seconds, and the peak memory in MB."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, ending, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(ending) != status:
        sys.exit(f"`{' '.join(command[:5])}` did not exit with {status}")
    return time.perf_counter() - start, usage.ru_maxrss // 1024


def summary(runs: list[tuple[float, int]]) -> str:
    if not runs:
        return "not installed"
    return f"{statistics.median(seconds for seconds, _ in runs):.3f} s, {max(peak for _, peak in runs)} MB"


def watch_delay(dossier: str, pack: Path, file: Path) -> str:
    """From saving one file to the next summary of `validate --watch`."""
    process = subprocess.Popen([dossier, "validate", str(pack), "--watch"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    assert process.stdout is not None
    summaries = (line for line in process.stdout if line.startswith("Checked "))
    next(summaries)
    seconds: list[float] = []
    for _ in range(5):
        time.sleep(0.5)
        text = file.read_text().replace("Filed", "Filed again", 1)
        start = time.perf_counter()
        file.write_text(text)
        next(summaries)
        seconds.append(time.perf_counter() - start)
    process.kill()
    return f"{statistics.median(seconds):.3f} s"


def run(dossier: str, cards: int, work: Path) -> None:
    pack, schema = work / "pack", str(work / "schemas" / "cards.schema.json")
    files = write_pack(pack, cards)
    write_pack(work / "single", cards, per_file=cards)
    write_pack(work / "broken", cards, is_broken=True)
    subprocess.run([dossier, "schema", "expedition", "--out", str(work / "schemas")], check=True, stdout=subprocess.DEVNULL)
    sheet = ["--kind", "cards"]
    rows: list[tuple[str, list[str], int]] = [
        ("validate", [dossier, "validate", str(pack)], 0),
        ("ajv-cli", ["ajv", "validate", "--spec=draft2020", "--strict=false", "-s", schema, "-d", f"{pack}/cards/*.yaml"], 0),
        ("Sourcemeta", [SOURCEMETA, "validate", schema, *files], 0),
        ("Sourcemeta --fast", [SOURCEMETA, "validate", "--fast", schema, *files], 0),
        ("validate, in one file", [dossier, "validate", str(work / "single")], 0),
        ("validate, all in error", [dossier, "validate", str(work / "broken")], 1),
        ("export", [dossier, "export", str(pack), "--out", str(work / "dist")], 0),
        ("diff", [dossier, "diff", "expedition", str(pack)], 0),
        ("sheet export", [dossier, "sheet", "export", str(pack), *sheet, "--out", str(work / "cards.csv")], 0),
        ("sheet import", [dossier, "sheet", "import", str(pack), str(work / "cards.csv"), *sheet], 0),
    ]
    runs: dict[str, list[tuple[float, int]]] = {name: [] for name, _, _ in rows}
    # They take turns, so that a slow spell of the machine falls on all of them.
    for _ in range(ROUNDS):
        for name, command, status in rows:
            if shutil.which(command[0]):
                runs[name].append(once(command, status))
    runs["rename"] = [once([dossier, "rename", str(pack), f"cards.card_{number}", f"renamed_{number}"]) for number in range(ROUNDS)]
    for name, timings in runs.items():
        print(f"| {cards} | {name} | {summary(timings)} |", flush=True)
    print(f"| {cards} | validate --watch | {watch_delay(dossier, pack, Path(files[0]))} |", flush=True)


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    dossier = os.path.abspath(sys.argv[1])
    print(f"| built-in | validate | {summary([once([dossier, 'validate', 'expedition']) for _ in range(ROUNDS)])} |", flush=True)
    for cards in map(int, sys.argv[2:] or ["300", "10000", "100000"]):
        with tempfile.TemporaryDirectory() as work:
            run(dossier, cards, Path(work))


if __name__ == "__main__":
    main()
