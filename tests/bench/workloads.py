"""The solver's workloads, with their optima and targets."""

import json
import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import peers

PUZZLES = Path(__file__).resolve().parents[2] / "data" / "puzzles"
CLIFFS = Path(__file__).resolve().parent / "cliffs"

Entry = dict[str, object]


@dataclass(frozen=True)
class Puzzle:
    text: str
    settings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Peer:
    name: str
    time: Callable[[], float]
    least_ratio: float


@dataclass(frozen=True)
class Workload:
    puzzle: Puzzle
    optimum: int | None
    target: Peer | float  # or the most seconds
    most_mebibytes: int


def example(name: str, **settings: int) -> Puzzle:
    flags = tuple(word for key, value in settings.items() for word in ("--set", f"{key}={value}"))
    return Puzzle((PUZZLES / f"{name}.river").read_text(), flags)


def puzzle(**keys: object) -> Puzzle:
    return Puzzle(json.dumps(keys))


def weighed(m: int) -> list[Entry]:
    return [{"name": f"p{w}", "weight": w, "rows": True} for w in range(1, m + 1)]


def weights(m: int) -> Puzzle:
    return puzzle(boat={"seats": 2, "max-weight": m + 1}, actors=weighed(m))


def ruled_weights(m: int) -> Puzzle:
    """The weights in no order, some who cannot row, and rules both ashore and aboard."""
    actors: list[Entry] = [{**actor, "rows": w % 4 != 0} for w, actor in enumerate(weighed(m), 1)]
    random.Random(1).shuffle(actors)
    rules = [
        {"keep": "p5", "away-from": "p9", "unless": ["p1", "p2"]},
        {"keep": "p7", "with": "everyone", "where": "ashore"},
        {"never": "sum(weight) = 100", "where": "ashore"},
        {"never": "sum(weight) = 13", "where": "aboard"},
    ]
    return puzzle(boat={"seats": 2, "max-weight": m + 1}, actors=actors, rules=rules)


def paces(n: int) -> list[int]:
    return [1 + i * (i + 1) // 2 for i in range(n)]


def bridge(n: int) -> Puzzle:
    return puzzle(boat={"seats": 2}, actors=[{"name": f"p{t}", "time": t, "rows": True} for t in paces(n)])


def cargo(m: int) -> Puzzle:
    chain = [{"keep": f"item{i}", "away-from": f"item{i + 1}", "unless": "farmer"} for i in range(1, 5)]
    items = [f"item{i}" for i in range(1, m + 1)]
    return puzzle(boat={"seats": 4}, actors=[{"name": "farmer", "rows": True}, *items], rules=chain)


def chips(starts: list[tuple[int, int]]) -> Puzzle:
    """A named pair for each chip's and generator's starting floor."""
    floors = [f"floor{i}" for i in range(1, 5)]
    pairs = [
        {
            "party": f"pair{i}",
            "members": [
                {"name": f"chip{i}", "tags": "chip", "rows": True, "start": floors[chip]},
                {"name": f"generator{i}", "tags": "generator", "rows": True, "start": floors[generator]},
            ],
        }
        for i, (chip, generator) in enumerate(starts)
    ]
    rule = {"keep": "chip", "away-from": "generator", "unless": "own generator", "where": "ashore"}
    return puzzle(places=floors, routes=list(zip(floors, floors[1:])), boat={"seats": 2}, actors=pairs, rules=[rule])


def cliff(name: str, optimum: int | None, target: float, *settings: str) -> tuple[str, Workload]:
    return name, Workload(Puzzle((CLIFFS / f"{name}.river").read_text(), settings), optimum, target, 256)


WORKLOADS = {
    "herd-100000": Workload(
        example("lions-and-wildebeest", n=100000, k=4), 199997, Peer("Spin", lambda: peers.spin_herd(100000, 4), 2), 100
    ),
    "couples-1000": Workload(example("jealous-couples", n=1000, k=4), 1997, 0.25, 100),
    "cargo-24": Workload(cargo(24), 15, 0.05, 100),
    "weights-20": Workload(weights(20), 37, Peer("Spin", lambda: peers.spin_weights(20), 200), 100),
    "weights-24": Workload(weights(24), 45, 2.0, 300),
    "bridge-16": Workload(bridge(16), 415, Peer("plain Python", lambda: peers.python_bridge(paces(16)), 50), 100),
    "bridge-20": Workload(bridge(20), 770, 0.1, 150),
    "ruled-weights-24": Workload(ruled_weights(24), 45, 2.0, 300),
    "chips-14": Workload(chips([(0, 0)] * 3 + [(2, 1)] * 4), 57, 1.0, 100),
}

# Puzzles that a blind search stalls on, though it is quick on others much like them.
CLIFF_WORKLOADS = dict(
    [
        cliff("cargo-20", 13, 0.2),
        cliff("lift-16", 171, 2.0),
        cliff("herd-13", 23, 1.0, "--distinct", "--to", "- | G#1-13 L#1-13 *"),
        cliff("alcuin-30", 3, 1.0),
        cliff("alcuin-short-30", None, 1.0),
        cliff("bridge-100", 10323, 2.0),
        cliff("wide-bridge-60", 4182, 2.0),
        cliff("named-couples-30", 57, 1.0),
        cliff("heavy-couples-20", 37, 2.0),
        cliff("weights-60", 117, 1.0),
        cliff("island-weights-30", 114, 1.0),
        cliff("island-couples-60", 241, 1.0),
        cliff("island-herd-1000", 3999, 1.0),
        cliff("big-boat-1000", 19, 1.0),
        cliff("kinds-160", 257, 1.0),
        cliff("stuck-40", None, 1.0),
        cliff("tired-100", 99, 1.0),
        cliff("tired-weights-40", 39, 1.0),
        cliff("tides-40", 77, 1.0),
    ]
)
CLIFF_WORKLOADS["alcuin-30-peer"] = replace(
    CLIFF_WORKLOADS["alcuin-30"], target=Peer("clingo", lambda: peers.clingo_ring(30, 16, 3), 1)
)
CLIFF_WORKLOADS["alcuin-short-30-peer"] = replace(
    CLIFF_WORKLOADS["alcuin-short-30"], target=Peer("clingo", lambda: peers.clingo_ring(30, 15, None), 1)
)
CLIFF_WORKLOADS["cargo-20-count"] = replace(
    CLIFF_WORKLOADS["cargo-20"], puzzle=replace(CLIFF_WORKLOADS["cargo-20"].puzzle, settings=("--all",)), target=1.0
)
