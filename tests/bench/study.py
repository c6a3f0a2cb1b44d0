#!/usr/bin/env python3
"""Times `ferryman-cli analyze`, `explain`, `sweep` and `generate` against their targets.

Usage: study.py PATH/TO/ferryman-cli

Each line is the median and the worst of ten runs, in seconds; `generate` takes the seeds 1 to 10.
The target is for the worst wall time. Exits 1 if a run fails or a target is missed.
"""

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
    ("sweep", "sweep lions-and-wildebeest --vary n=1..100 --vary k=2..10 --json", 2),
    ("generate", GENERATE, 2),
    ("generate --unique", GENERATE + " --unique", 30),
]


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_once(cli: str, arguments: str, seed: int) -> tuple[float, float]:
    """Returns the wall time and the CPU time."""
    with tempfile.TemporaryDirectory() as folder:
        words = [word.format(seed=seed, folder=folder) for word in arguments.split()]
        wall, cpu = time.perf_counter(), cpu_seconds()
        subprocess.run([cli, *words], stdout=subprocess.DEVNULL, check=True)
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
