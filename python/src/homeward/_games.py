"""The games of an environment: what goes to Go, and the arrays that Go fills."""

import base64
import ctypes
import weakref
from collections.abc import Sequence
from typing import Any, NamedTuple, NoReturn, TypeAlias, TypedDict

import numpy as np
from gymnasium import spaces
from gymnasium.error import ClosedEnvironmentError
from numpy.typing import ArrayLike, NDArray

from homeward._caller import Caller
from homeward._checks import MAX_SEED, of_type, whole
from homeward._rules import Policy, Rules, State, address_of, state_of

RENDER_MODES = ("ansi", "svg")

Position: TypeAlias = str | State


class Options(TypedDict, total=False):
    """The keyword arguments of Env and VectorEnv.

    Attributes:
        seat: Whom the agent plays: "first" (the default), a colour, a list of
            colours, "random" for a seat drawn in each episode, or "all" for self-play.
        opponents: Who plays the other seats: a bot's text, "random" by default;
            "weights:FILE"; a Policy; or a list with one for each, clockwise from the agent.
        position: Where each episode begins, as a text or a State; or a list with one for each game.
        max_rolls: The rolls, of all seats, after which an episode is truncated: 10,000.
        max_episode_steps: The agent's steps after which it is: None.
        canonical: Sort each seat's tokens by place before each choice: False.
        strict: Raise IllegalActionError for an action that the mask bars: True.
            If False, a random legal move replaces it.
    """

    seat: str | Sequence[str]
    opponents: "str | Policy | Sequence[str | Policy]"
    position: Position | Sequence[Position] | None
    max_rolls: int
    max_episode_steps: int | None
    canonical: bool
    strict: bool


_DEFAULTS = Options(
    seat="first",
    opponents="random",
    position=None,
    max_rolls=10_000,
    max_episode_steps=None,
    canonical=False,
    strict=True,
)


class Batch(NamedTuple):
    """The arrays of Go's vector.Batch, in the order of export.go, with a row for each game."""

    observations: NDArray[np.float32]
    masks: NDArray[np.int8]
    seats: NDArray[np.int64]
    seat_rewards: NDArray[np.float32]
    rewards: NDArray[np.float32]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    replaced: NDArray[np.bool_]

    def addresses(self) -> ctypes.Array[ctypes.c_void_p]:
        """Return the batch as C sees it."""
        return _Addresses(*[address_of(array) for array in self])

    def info(self) -> dict[str, NDArray[Any]]:
        """Return the arrays that Gymnasium has no place for but the info."""
        return {
            "action_mask": self.masks,
            "seat": self.seats,
            "rewards": self.seat_rewards,
            "replaced": self.replaced,
        }


_Addresses = ctypes.c_void_p * len(Batch._fields)


class Games:
    """A vector of games in Go."""

    def __init__(self, rules: str | Rules, count: int, render_mode: str | None, options: Options) -> None:
        for name in options:
            if name not in _DEFAULTS:
                raise TypeError(f"unknown option {name!r}; the options are {', '.join(_DEFAULTS)}")
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f"render_mode must be None or one of {RENDER_MODES}, not {render_mode!r}")
        if not isinstance(rules, Rules):
            rules = Rules(rules, options.get("canonical", False))
        elif options.get("canonical", rules.canonical) != rules.canonical:
            raise ValueError(f"canonical={options['canonical']!r} contradicts {rules!r}")
        options = _DEFAULTS | options
        self.rules, self.count = rules, whole("num_envs", count, 1)
        self._library, self._caller = rules._library, Caller(rules)
        steps = options["max_episode_steps"]
        self._handle: int = self._library.call(
            "env.open",
            rules=rules._handle,
            num_envs=self.count,
            seat=[of_type(name, seat, str) for name, seat in _each("seat", options["seat"])],
            opponents=[self._caller.player(*one) for one in _each("opponents", options["opponents"])],
            position=self._positions(options["position"]),
            max_rolls=whole("max_rolls", options["max_rolls"], 1),
            max_episode_steps=0 if steps is None else whole("max_episode_steps", steps, 1),
            strict=of_type("strict", options["strict"], bool),
        )
        self.close = weakref.finalize(self, self._library.free, "env", self._handle)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a homeward environment cannot be copied or pickled; its State can")

    def observation_space(self) -> spaces.Box:
        """Return the space of one game's observations."""
        return spaces.Box(0, 1, (self.rules.observation_tensor_size(),), np.float32)

    def action_space(self) -> "spaces.Discrete[np.int64]":
        """Return the space of one game's actions."""
        return spaces.Discrete(self.rules.num_distinct_actions())

    def reset(self, seed: int | None, options: dict[str, Any] | None) -> Batch:
        """Begin an episode in every game."""
        options = options or {}
        if options.keys() - {"position"}:
            raise ValueError(f"reset takes no options but 'position', and got {options!r}")
        arguments = {"env": self._open_handle(), "position": self._positions(options.get("position"))}
        if seed is not None:  # Gymnasium takes no NumPy integer as a seed
            arguments["seed"] = whole("seed", of_type("seed", seed, int), 0, MAX_SEED)
        self._caller.run(lambda callback: self._library.call("env.reset", callback, **arguments))
        return self._step(None)

    def step(self, actions: ArrayLike, shape: tuple[int, ...]) -> Batch:
        """Take an action in every game, from an array that must have the given shape."""
        given = np.asarray(actions)
        if given.dtype.kind not in "iu":
            raise TypeError(f"an action must be an integer of at most 64 bits, not of dtype {given.dtype}")
        if given.shape != shape:
            raise ValueError(f"step takes one action for each game, in shape {shape}, not {given.shape}")
        return self._step(given.astype(np.int64).tobytes())

    def masks(self) -> NDArray[np.bool_]:
        """Return the masks of the last reset or step."""
        return self._step(None).masks.view(np.bool_)

    def states(self) -> tuple[State, ...]:
        """Return how each game stands."""
        nodes = self._library.call("env.states", env=self._open_handle())
        return tuple(state_of(self.rules, base64.b64decode(node)) for node in nodes)

    def render(self, mode: Any) -> tuple[str, ...]:
        """Return each board, in one of RENDER_MODES."""
        return tuple(state.render(mode) for state in self.states())

    def _open_handle(self) -> int:
        if not self.close.alive:
            raise ClosedEnvironmentError("the environment has been closed")
        return self._handle

    def _positions(self, value: object) -> list[str]:
        texts = []
        for name, position in [] if value is None else _each("position", value):
            if not isinstance(position, Position):
                raise TypeError(f"{name} must be a str or a State, not {type(position).__name__}")
            if isinstance(position, State) and position.get_game().text != self.rules.text:
                raise ValueError(f"{name} is a state of {position.get_game()!r}, not of {self.rules!r}")
            texts.append(str(position))
        return texts

    def _step(self, actions: bytes | None) -> Batch:
        """Take actions, or with None only look."""
        library, handle = self._library, self._open_handle()
        batch = self._new_batch()  # each time, since callers keep the arrays
        out = batch.addresses()
        self._caller.run(
            lambda python: library.read(library.go.homeward_py_step(handle, actions, out, python))
        )
        return batch

    def _new_batch(self) -> Batch:
        n = self.count
        return Batch(
            np.empty((n, self.rules._features), np.float32),
            np.empty((n, self.rules._actions), np.int8),
            np.empty(n, np.int64),
            np.empty((n, len(self.rules.seats)), np.float32),
            np.empty(n, np.float32),
            np.empty(n, np.bool_),
            np.empty(n, np.bool_),
            np.empty(n, np.bool_),
        )


def _each(name: str, value: object) -> list[tuple[str, object]]:
    """Return each item of a list, or else the one value, with the name that an error gives it."""
    if isinstance(value, str) or not isinstance(value, Sequence):
        return [(name, value)]
    if not value and name == "position":
        raise ValueError("position: the list is empty")
    return [(f"{name}[{i}]", item) for i, item in enumerate(value)]
