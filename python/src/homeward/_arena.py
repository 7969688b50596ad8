"""Matches between policies and the built-in bots."""

import json
from dataclasses import dataclass, field

from homeward._caller import Caller
from homeward._checks import MAX_SEED, whole
from homeward._env import Env
from homeward._rules import Policy, Rules
from homeward._vector import VectorEnv


@dataclass(frozen=True)
class Score:
    """How one entrant did. From low to high is the 95% interval of its win rate."""

    name: str
    wins: int
    win_rate: float
    low: float
    high: float


@dataclass(frozen=True)
class ArenaResult:
    """The result of a match. It prints as a table.

    Attributes:
        scores: One for each entrant, in their order.
        json: The result as the command "homeward arena" saves and reads it.
    """

    scores: tuple[Score, ...]
    json: str = field(repr=False)
    _table: str = field(repr=False)

    def __str__(self) -> str:
        return self._table


def arena(
    game: Rules | Env | VectorEnv,
    *entrants: "str | Policy",
    games: int = 1000,
    seed: int = 1,
    max_rolls: int = 10_000,
) -> ArenaResult:
    """Play a match in Go's arena, which rotates the seats. The last entrant plays all that are left.

    Args:
        game: What the policies were made for. They see its observations and its action numbers.
        entrants: Policies, and the texts of bots such as "expert" or "weights:FILE".
        games: How many to play.
        seed: Settles the seating, the dice and the built-in bots.
        max_rolls: Stops a game, which nobody then wins.
    """
    rules = game.get_game() if isinstance(game, Env | VectorEnv) else game
    if not isinstance(rules, Rules):
        raise TypeError(
            "game must be the Env, VectorEnv or Rules that the policy was made for, not "
            f"{type(game).__name__}: its action numbers depend on canonical as well as on the rule text"
        )
    caller = Caller(rules)
    arguments = {
        "rules": rules._handle,
        "entrants": [caller.player(f"entrants[{i}]", one) | _name(one) for i, one in enumerate(entrants)],
        "games": whole("games", games, 1),
        "seed": whole("seed", seed, 0, MAX_SEED),
        "max_rolls": whole("max_rolls", max_rolls, 1),
    }
    reply = caller.run(lambda callback: rules._library.call("arena", callback, **arguments))
    scores = (
        Score(score["name"], score["wins"], rate["value"], rate["low"], rate["high"])
        for score, rate in zip(reply["result"]["scores"], reply["rates"], strict=True)
    )
    return ArenaResult(tuple(scores), json.dumps(reply["result"]), reply["table"])


def _name(entrant: object) -> dict[str, object]:
    if isinstance(entrant, str):
        return {"name": " ".join(entrant.split())}
    return {"name": getattr(entrant, "__name__", type(entrant).__name__)}
