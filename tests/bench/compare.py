#!/usr/bin/env python3
"""Times `ferryman-cli solve` beside a peer on the same puzzles, in one run.

Usage: compare.py PATH/TO/ferryman-cli [WORKLOAD... | cliffs]      Needs spin, gcc, clingo and GNU time.

Times are wall seconds of the whole process, less that of solving a trivial puzzle (loading the
libraries). Spin's time leaves out generating and compiling its verifier. Memory is the peak of a
run that prints every move. Exits 1 if an answer is wrong or a target missed.
"""

import json
import subprocess
import sys
import time
from dataclasses import dataclass

from workloads import CLIFF_WORKLOADS, WORKLOADS, Peer, Puzzle, Workload, example

MOST_START_UP = 0.030
MOST_GROWTH = 12
NO_ANSWER = -1


@dataclass(frozen=True)
class Run:
    seconds: float
    mebibytes: float
    optimum: int | None


def run_once(cli: str, puzzle: Puzzle, summary: bool) -> Run:
    command = ["time", "-f", "%M", "timeout", "40", cli, "solve", "-", "--json", *puzzle.settings]
    start = time.perf_counter()
    done = subprocess.run(
        command + ["--summary"] * summary,
        input=puzzle.text,
        stdout=subprocess.PIPE if summary else subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        check=False,
    )
    seconds = time.perf_counter() - start
    result = json.loads(done.stdout or "{}")
    optimum = result.get("time") or result.get("crossings") if done.returncode in (0, 1) else NO_ANSWER
    return Run(seconds, int(done.stderr.split()[-1]) / 1024, optimum)


def solve(cli: str, puzzle: Puzzle) -> Run:
    """The quickest of up to three runs."""
    runs: list[Run] = []
    while len(runs) < 3 and sum(run.seconds for run in runs) < 5:
        runs.append(run_once(cli, puzzle, summary=True))
    best = min(runs, key=lambda run: run.seconds)
    printing = run_once(cli, puzzle, summary=False)
    return Run(best.seconds, max(best.mebibytes, printing.mebibytes), best.optimum)


def measure(cli: str, name: str, workload: Workload, start_up: float) -> bool:
    run = solve(cli, workload.puzzle)
    seconds = max(run.seconds - start_up, 0.001)
    if isinstance(peer := workload.target, Peer):
        ratio = peer.time() / seconds
        verdict, met = f"{ratio:.1f}x {peer.name} (target {peer.least_ratio}x)", ratio >= peer.least_ratio
    else:
        verdict, met = f"(target {peer} s)", seconds <= peer
    print(
        f"{name:20} answer {run.optimum} of {workload.optimum}  {run.mebibytes:4.0f} of"
        f" {workload.most_mebibytes} MiB  {seconds:7.3f} s  {verdict}",
        flush=True,
    )
    return met and run.optimum == workload.optimum and run.mebibytes <= workload.most_mebibytes


def measure_growth(cli: str, idle: Run) -> bool:
    small, large = (solve(cli, example("lions-and-wildebeest", n=n, k=4)) for n in (100_000, 1_000_000))
    seconds = (large.seconds - idle.seconds) / (small.seconds - idle.seconds)
    memory = large.mebibytes / small.mebibytes
    print(f"{'growth':20} ten times the herd: {seconds:.1f}x time, {memory:.1f}x memory (target {MOST_GROWTH}x)")
    return large.optimum == 1_999_997 and max(seconds, memory) <= MOST_GROWTH


def main(cli: str, *names: str) -> bool:
    idle = solve(cli, example("lions-and-wildebeest"))
    print(f"{'start-up':20} {idle.seconds:.3f} s (target {MOST_START_UP} s)")
    missed = ["start-up"] * (idle.seconds > MOST_START_UP)
    workloads = WORKLOADS | CLIFF_WORKLOADS
    for name in list(CLIFF_WORKLOADS) if names == ("cliffs",) else names or [*WORKLOADS, "growth"]:
        if not (measure_growth(cli, idle) if name == "growth" else measure(cli, name, workloads[name], idle.seconds)):
            missed.append(name)
    print(f"missed: {', '.join(missed) or 'none'}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
