#!/usr/bin/env python3
"""Times `ferryman-cli analyze`, `explain`, `sweep`, `generate` and `verify` against their targets.

Usage: study.py PATH/TO/ferryman-cli

Each line is the median and the worst of ten runs, in seconds; `generate` takes the seeds 1 to 10.
The target is for the worst wall time. Exits 1 if a run fails or a target is missed.
"""

import csv
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 10
GENERATE = "generate --seed {seed} --actors 7 --min-crossings 13 --count 5 -o {folder}"
WORKLOADS = [
    ("analyze", "analyze jealous-couples --set k=4 --set n=100", 2),
    ("explain", "explain jealous-couples --set k=3 --set n=100", 3),
    ("suggest", "suggest fox-goat-cabbage --want harder,unique", 1),
    ("sweep", "sweep lions-and-wildebeest --vary n=1..100 --vary k=2..10 --json", 2),
    ("generate", GENERATE, 2),
    ("generate --unique", GENERATE + " --unique", 30),
    ("verify, a class", "verify fox-goat-cabbage --class {responses} -o {folder}/marks.csv", 2),
]
CLASS_SIZE = 1000
CARGOES = ["goat", "", "fox", "goat", "cabbage", "", "goat"]
WAYS = ["back", "across"]
STYLES = [
    ("{step}. The man takes the {cargo} {way}.", "{step}. The man goes {way} alone."),
    ("Take the {cargo} {way}", "Go {way}"),
    ("- man, {cargo}", "- man"),
]


def write_answer(rng: random.Random) -> str:
    """One in three has a slip."""
    cargoes = list(CARGOES)
    if rng.randrange(3) == 0:
        cargoes[rng.randrange(len(cargoes))] = rng.choice(CARGOES)
    loaded, empty = rng.choice(STYLES)
    return "\n".join(
        (loaded if cargo else empty).format(step=step, cargo=cargo, way=WAYS[step % 2])
        for step, cargo in enumerate(cargoes, 1)
    )


def write_class(path: str, seed: int) -> None:
    rng = random.Random(seed)
    with open(path, "w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["Timestamp", "Name", "How does everyone get across?"])
        writer.writerows(["9:00", f"Pupil {i}", write_answer(rng)] for i in range(CLASS_SIZE))


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_once(cli: str, arguments: str, seed: int) -> tuple[float, float]:
    """Returns the wall time and the CPU time."""
    with tempfile.TemporaryDirectory() as folder:
        responses = f"{folder}/responses"
        words = [w.format(seed=seed, folder=folder, responses=responses) for w in arguments.split()]
        is_class = responses in words
        if is_class:
            write_class(responses, seed)
        wall, cpu = time.perf_counter(), cpu_seconds()
        run = subprocess.run([cli, *words], stdout=subprocess.DEVNULL, check=False)
        # Some of the class are illegal, and none is unreadable.
        if run.returncode != int(is_class):
            sys.exit(f"{arguments}: exit status {run.returncode}")
        return time.perf_counter() - wall, cpu_seconds() - cpu


def main(cli: str) -> int:
    missed = 0
    print(f"{'':18}{'wall':>7}{'worst':>7}{'CPU':>7}{'worst':>7}{'target':>8}")
    for name, arguments, target in WORKLOADS:
        walls, cpus = zip(*(run_once(cli, arguments, seed) for seed in range(1, RUNS + 1)))
        figures = (statistics.median(walls), max(walls), statistics.median(cpus), max(cpus))
        is_missed = max(walls) > target
        missed += is_missed
        print(f"{name:18}{''.join(f'{x:7.2f}' for x in figures)}{target:8}{'  missed' * is_missed}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
