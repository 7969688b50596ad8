"""Checks the types of what goes to Go, and makes the arrays that Go fills."""

import ctypes
import json
import weakref
from collections.abc import Sequence
from typing import Any, NamedTuple, NoReturn, TypedDict

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from homeward import _library

RENDER_MODES = ("ansi", "svg")
_MAX_COUNT = 2**31 - 1  # fits Go's int everywhere


class Options(TypedDict, total=False):
    """The keyword arguments of Env and VectorEnv.

    Attributes:
        seat: Whom the agent plays: "first" (the default), a colour, a list of
            colours, "random" for a seat drawn in each episode, or "all" for self-play.
        opponents: The built-in bot of the other seats, "random" by default; or a
            list with one for each, clockwise from the agent.
        max_rolls: The rolls, of all seats, after which an episode is truncated: 10,000.
        canonical: Sort each seat's tokens by place before each choice: False.
        strict: Raise IllegalActionError for an action that the mask bars: True.
            If False, a random legal move replaces it.
    """

    seat: str | Sequence[str]
    opponents: str | Sequence[str]
    max_rolls: int
    canonical: bool
    strict: bool


_DEFAULTS = Options(seat="first", opponents="random", max_rolls=10_000, canonical=False, strict=True)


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
        # This is several times as fast as array.ctypes.data.
        return _Addresses(*[ctypes.addressof(ctypes.c_char.from_buffer(array.data)) for array in self])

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

    def __init__(self, rules: str, count: int, render_mode: str | None, options: Options) -> None:
        for name in options:
            if name not in _DEFAULTS:
                raise TypeError(f"unknown option {name!r}; the options are {', '.join(_DEFAULTS)}")
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f"render_mode must be None or one of {RENDER_MODES}, not {render_mode!r}")
        options = _DEFAULTS | options
        self.count = _whole("num_envs", count, 1, _MAX_COUNT)
        config = {
            "rules": _of_type("rules", rules, str),
            "num_envs": self.count,
            "seat": _texts("seat", options["seat"]),
            "opponents": _texts("opponents", options["opponents"]),
            "max_rolls": _whole("max_rolls", options["max_rolls"], 1, _MAX_COUNT),
            "canonical": _of_type("canonical", options["canonical"], bool),
            "strict": _of_type("strict", options["strict"], bool),
        }
        self._library = _library.load()
        reply = self._library.call("homewardOpen", json.dumps(config).encode())
        self._handle: int = reply["handle"]
        self.close = weakref.finalize(self, self._library.close, self._handle)
        self.rules: str = reply["rules"]
        self.seats: tuple[str, ...] = tuple(reply["seats"])
        self._features: int = reply["features"]
        self._actions: int = reply["actions"]

    def __reduce__(self) -> NoReturn:
        raise TypeError("a homeward environment cannot be copied or pickled; make another with the same seed")

    def observation_space(self) -> spaces.Box:
        """Return the space of one game's observations."""
        return spaces.Box(0, 1, (self._features,), np.float32)

    def action_space(self) -> "spaces.Discrete[np.int64]":
        """Return the space of one game's actions."""
        return spaces.Discrete(self._actions)

    def reset(self, seed: int | None, options: dict[str, Any] | None) -> Batch:
        """Begin an episode in every game."""
        if options:
            raise ValueError(f"reset takes no options, but got {options!r}")
        if seed is None:
            return self._play("homewardReset", None)
        # Gymnasium takes no NumPy integer as a seed.
        seed = _whole("seed", _of_type("seed", seed, int), 0, 2**64 - 1)
        return self._play("homewardReset", ctypes.byref(ctypes.c_uint64(seed)))

    def step(self, actions: ArrayLike, shape: tuple[int, ...]) -> Batch:
        """Take an action in every game, from an array that must have the given shape."""
        given = np.asarray(actions)
        if given.dtype.kind not in "iu":
            raise TypeError(f"an action must be an integer of at most 64 bits, not of dtype {given.dtype}")
        if given.shape != shape:
            raise ValueError(f"step takes one action for each game, in shape {shape}, not {given.shape}")
        return self._play("homewardStep", given.astype(np.int64).tobytes())

    def masks(self) -> NDArray[np.bool_]:
        """Return the masks of the last reset or step."""
        batch = self._new_batch()
        self._library.call("homewardLook", self._handle, batch.addresses())
        return batch.masks.view(np.bool_)

    def show(self, form: str) -> tuple[str, ...]:
        """Return each game as a position's text, or in one of RENDER_MODES."""
        return tuple(self._library.call("homewardShow", self._handle, form.encode())["texts"])

    def _play(self, name: str, argument: object) -> Batch:
        batch = self._new_batch()  # each time, since callers keep the arrays
        self._library.play(name, self._handle, argument, batch.addresses())
        return batch

    def _new_batch(self) -> Batch:
        n = self.count
        return Batch(
            np.empty((n, self._features), np.float32),
            np.empty((n, self._actions), np.int8),
            np.empty(n, np.int64),
            np.empty((n, len(self.seats)), np.float32),
            np.empty(n, np.float32),
            np.empty(n, np.bool_),
            np.empty(n, np.bool_),
            np.empty(n, np.bool_),
        )


def _of_type(name: str, value: object, kind: type) -> object:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be of type {kind.__name__}, not {type(value).__name__}")
    return value


def _whole(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int | np.integer):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}")
    if not low <= int(value) <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {value}")
    return int(value)


def _texts(name: str, value: object) -> list[object]:
    if isinstance(value, str):
        return [value]
    if not isinstance(value, Sequence):
        raise TypeError(f"{name} must be a str or a list of them, not {type(value).__name__}")
    return [_of_type(f"{name}[{i}]", text, str) for i, text in enumerate(value)]
