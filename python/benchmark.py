"""Times a search's steps, and compares the vector's speed with that of the same loop in Go. For Unix.

Both sides play the same games, in turns, and are timed by CPU time, so a busy
machine matters little. Each ratio is the median of the rounds.
"""

import random
import resource
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import homeward

ROUNDS = 5


class Case(NamedTuple):
    """A vector, and how many steps of it to time."""

    rules: str
    games: int
    seat: str
    opponents: str
    steps: int


CASES = [
    Case("ludo/classic", 256, "first", "random", 600),
    Case("ludo/classic", 256, "first", "heuristic", 300),
    Case("ludo/classic", 256, "all", "random", 1500),
    Case("ludo", 256, "all", "random", 1000),
    Case("yut", 256, "all", "random", 1000),
    Case("ludo/classic", 4096, "all", "random", 100),
    Case("ludo/classic", 64, "all", "random", 5000),
    Case("ludo/classic", 16, "all", "random", 15000),
    Case("ludo/classic", 1, "all", "random", 30000),
]


def in_python(case: Case, steps: int) -> tuple[float, int]:
    """Take the first legal action in each game. Return the CPU time and the wins."""
    start, wins = time.process_time(), 0
    envs = homeward.VectorEnv(case.rules, case.games, seat=case.seat, opponents=case.opponents)
    _, info = envs.reset(seed=0)
    for _ in range(steps):
        _, rewards, _, _, info = envs.step(info["action_mask"].argmax(axis=1))
        wins += int(rewards.sum())
    return time.process_time() - start, wins


def in_go(program: Path, case: Case, steps: int) -> tuple[float, int]:
    """Do the same in the Go program."""
    flags = [f"-{name}={value}" for name, value in case._replace(steps=steps)._asdict().items()]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    wins = int(subprocess.check_output([program, *flags]))
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, wins


def measure(loop: Callable[[Case, int], tuple[float, int]], case: Case) -> tuple[float, int]:
    """Return the moves a second, without the time that starting takes, and the wins."""
    starting, _ = loop(case, 1)
    seconds, wins = loop(case, 1 + case.steps)
    return case.games * case.steps / (seconds - starting), wins


def walk(rules: homeward.Rules, steps: int) -> float:
    """Return the steps a second of random play by State, with each roll drawn by its chance."""
    rng, start = random.Random(1), rules.new_initial_state()
    state, began = start, time.process_time()
    for _ in range(steps):
        if state.is_terminal():
            state = start
        if state.is_chance_node():
            left = rng.random()
            for action, chance in state.chance_outcomes():  # noqa: B007
                if (left := left - chance) < 0:
                    break
        else:
            action = rng.choice(state.legal_actions())
        state = state.child(action)
    return steps / (time.process_time() - began)


def search() -> None:
    """Print a line for each preset."""
    print(f"{'rules':24}{'steps/s':>9}")
    for variant in homeward.call("variants"):
        for preset in variant["presets"]:
            rules = homeward.Rules(preset["name"])
            speed = statistics.median(walk(rules, 20_000) for _ in range(ROUNDS))
            print(f"{preset['name']:24}{speed:9,.0f}", flush=True)


def vectors() -> None:
    """Print a line for each case."""
    with tempfile.TemporaryDirectory() as scratch:
        program = Path(scratch, "loop")
        subprocess.run(
            ["go", "build", "-o", program, "../bind/internal/python/loop"],
            cwd=Path(__file__).parent,
            check=True,
        )
        print(f"{'rules':14}{'games':>6}  {'against':10}{'Python/s':>11}{'Go/s':>11}  ratio (range)")
        for case in CASES:
            in_python(case, 1)  # Go's bots learn a game once in a process
            speeds = []
            for _ in range(ROUNDS):
                python, python_wins = measure(in_python, case)
                go, go_wins = measure(partial(in_go, program), case)
                if python_wins != go_wins:
                    raise SystemExit(f"{case}: Python won {python_wins} games, but Go {go_wins}")
                speeds.append((python, go, python / go))
            python, go, ratio = map(statistics.median, zip(*speeds, strict=True))
            ratios = [ratio for _, _, ratio in speeds]
            against = "itself" if case.seat == "all" else case.opponents
            print(
                f"{case.rules:14}{case.games:6}  {against:10}{python:11,.0f}{go:11,.0f}  "
                f"{ratio:.2f} ({min(ratios):.2f} to {max(ratios):.2f})",
                flush=True,
            )


if __name__ == "__main__":
    search()
    vectors()
