"""The same puzzles for Spin, clingo and plain Python. Each function returns the seconds that it took."""

import heapq
import itertools
import subprocess
import tempfile
import time
from pathlib import Path

SPIN_BUILD = "spin -a m.pml && gcc -O2 -w -DBFS -DSAFETY -DNOREDUCE -DNOBOUNDCHECK -DNOFAIR -DMEMLIM=6000 pan.c -o pan"

# Plans of a given length, with a choice of cargo for each crossing. The farmer's bank needs no rule.
ALCUIN = """
step(1..n).
waits(I, 0) :- item(I).
{ ships(I, T) : waits(I, T - 1) } seats - 1 :- step(T), T \\ 2 = 1.
{ ships(I, T) : item(I), not waits(I, T - 1) } seats - 1 :- step(T), T \\ 2 = 0.
waits(I, T) :- waits(I, T - 1), not ships(I, T), step(T).
waits(I, T) :- ships(I, T), T \\ 2 = 0.
:- foes(I, J), step(T), T \\ 2 = 1, waits(I, T), waits(J, T).
:- foes(I, J), step(T), T \\ 2 = 0, not waits(I, T), not waits(J, T).
:- waits(I, n).
"""


def spin(variables: str, goal: str, moves: list[tuple[str, str]], hash_bits: int) -> float:
    """The variables describe the boat's bank; a move swaps to the other bank's view."""
    steps = "".join(f":: d_step {{ {guard} -> {effect}; far = !far }}\n" for guard, effect in moves)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "m.pml").write_text(
            f"int {variables}; bit far;\nactive proctype p() {{ do\n"
            f":: d_step {{ far && {goal} -> assert(false) }}\n{steps}od }}\n"
        )
        subprocess.run(SPIN_BUILD, shell=True, check=True, cwd=folder, capture_output=True)
        start = time.perf_counter()
        command = ["./pan", "-n", "-E", "-m1000000", f"-w{hash_bits}"]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
        seconds = time.perf_counter() - start
    assert "assertion violated" in done.stdout, done.stdout
    return seconds


def spin_herd(n: int, k: int) -> float:
    crews = [(w, m) for w in range(k + 1) for m in range(k + 1 - w) if w + m and (w == 0 or w >= m)]
    moves = [
        (
            f"W >= {w} && L >= {m} && (W == {w} || W - {w} == {n} || W - {w} == L - {m})",
            f"W = {n + w} - W; L = {n + m} - L",
        )
        for w, m in crews
    ]
    return spin(f"W = {n}, L = {n}", f"W == {n} && L == {n}", moves, 21)


def spin_weights(m: int) -> float:
    everyone = (1 << m) - 1
    crews = {1 << a | 1 << b for a in range(m) for b in range(m) if a == b or a + b + 2 <= m + 1}
    moves = [(f"(h & {c}) == {c}", f"h = h ^ {everyone ^ c}") for c in sorted(crews)]
    return spin(f"h = {everyone}", f"h == {everyone}", moves, m + 2)


def clingo_ring(items: int, seats: int, optimum: int | None) -> float:
    """Only the one run that settles it: clingo is told the optimum, and need not prove it. Where there is no
    solution, it need only find that no plan has 3 crossings. Its start-up is left out, as Ferryman's is."""

    def run(program: str, verdict: str) -> float:
        start = time.perf_counter()
        done = subprocess.run(["clingo", "--quiet"], input=program, capture_output=True, text=True, check=False)
        seconds = time.perf_counter() - start
        assert verdict in done.stdout.splitlines(), done.stdout + done.stderr
        return seconds

    facts = (
        f"#const n = {optimum or 3}. #const seats = {seats}.\n"
        f"item(0..{items - 1}). foes(I, (I + 1) \\ {items}) :- item(I).\n"
    )
    solving = min(run(facts + ALCUIN, "SATISFIABLE" if optimum else "UNSATISFIABLE") for _ in range(3))
    return solving - min(run("", "SATISFIABLE") for _ in range(3))


def python_bridge(paces: list[int]) -> float:
    start, everyone = time.perf_counter(), (1 << len(paces)) - 1
    crews = [(1 << a | 1 << b, paces[b]) for a, b in itertools.combinations_with_replacement(range(len(paces)), 2)]
    best: dict[tuple[int, int], int] = {}
    queue = [(0, everyone, 0)]
    while queue[0][1:] != (everyone, 1):
        spent, here, far = heapq.heappop(queue)
        if spent > best.get((here, far), 0):
            continue
        for crew, cost in crews:
            if here & crew == crew and spent + cost < best.get(after := (here ^ everyone ^ crew, 1 - far), 1 << 60):
                best[after] = spent + cost
                heapq.heappush(queue, (spent + cost, *after))
    return time.perf_counter() - start
