"""Rules and immutable states, named as in OpenSpiel."""

import base64
import ctypes
import functools
import random
import struct
import weakref
from collections.abc import Callable
from typing import Any, Literal, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

from homeward import _library
from homeward._checks import MAX_SEED, integer, of_type, whole

CHANCE = -1
"""The current player where the dice are to be rolled."""
TERMINAL = -4
"""The current player once the game is over."""

Policy: TypeAlias = "Callable[[State], SupportsIndex]"
"""A function that chooses one of a state's legal actions."""

# A node is what Go says of a state: its bytes, the player, the turn, and then the actions.
_HEAD = struct.Struct("qq")
_Room = ctypes.c_char * 1024  # enough for nearly any node


@final
class Rules:
    """One game with all its options settled. It is immutable, and safe to share between threads."""

    def __init__(self, text: str = "ludo/classic", canonical: bool = False) -> None:
        """Read a rule text, such as "aeroplane players=2"."""
        self._canonical = of_type("canonical", canonical, bool)
        self._library = _library.load()
        reply = self._library.call("rules.open", rules=of_type("rules", text, str), canonical=canonical)
        self._handle: int = reply["handle"]
        weakref.finalize(self, self._library.free, "rules", self._handle)
        self._text: str = reply["text"]
        self._full_text: str = reply["fullText"]
        self._seats: tuple[str, ...] = tuple(reply["seats"])
        self._features: int = reply["features"]
        self._actions: int = reply["actions"]
        self._state_size: int = reply["stateSize"]
        self._actions_at = self._state_size + _HEAD.size
        self._standing = struct.Struct(f"{3 + reply['tokens']}q")  # of one seat
        self._start = base64.b64decode(reply["start"])

    @property
    def text(self) -> str:
        """The rule text, in its shortest form."""
        return self._text

    @property
    def seats(self) -> tuple[str, ...]:
        """The colours in play. A player is an index of it."""
        return self._seats

    @property
    def canonical(self) -> bool:
        """Whether every state has each seat's tokens in order of place."""
        return self._canonical

    def new_initial_state(self, position: str | None = None) -> "State":
        """Return the start, or else the position of a text."""
        return State(self, position)

    def num_players(self) -> int:
        """Return the number of seats in play."""
        return len(self._seats)

    def num_distinct_actions(self) -> int:
        """Return the number of a player's actions, which are counted from 0."""
        return self._actions

    def observation_tensor_size(self) -> int:
        """Return the length of an observation."""
        return self._features

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Rules({self._text!r}{', canonical=True' * self._canonical})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and (self._text, self._canonical) == (other._text, other._canonical)

    def __hash__(self) -> int:
        return hash(self._text)

    def __reduce__(self) -> tuple[type["Rules"], tuple[str, bool]]:
        # The full text keeps its meaning if a preset's defaults change.
        return Rules, (self._full_text, self._canonical)


@final
class State:
    """A position, before a roll or a move or at the end. It is immutable, and can be hashed and pickled."""

    __slots__ = ("_node", "_player", "_rules")
    _rules: Rules
    _node: bytes
    _player: int

    def __new__(cls, rules: Rules, position: str | None = None) -> "State":
        """Return the start, or else the position of a text."""
        of_type("rules", rules, Rules)
        if position is None:
            return state_of(rules, rules._start)
        text = of_type("position", position, str)
        node = rules._library.call("state.parse", rules=rules._handle, position=text)
        return state_of(rules, base64.b64decode(node))

    def get_game(self) -> Rules:
        """Return the rules."""
        return self._rules

    def current_player(self) -> int:
        """Return who chooses a move, as an index of Rules.seats; or else CHANCE or TERMINAL."""
        return self._player

    def turn(self) -> int:
        """Return whose turn it is, even where the dice are to be rolled."""
        return int(_HEAD.unpack_from(self._node, self._rules._state_size)[1])

    def is_chance_node(self) -> bool:
        """Return whether the dice are to be rolled."""
        return self._player == CHANCE

    def is_terminal(self) -> bool:
        """Return whether the game is over."""
        return self._player == TERMINAL

    def legal_actions(self) -> list[int]:
        """Return the legal moves or the possible rolls, in order. There are none only at the end."""
        numbers = memoryview(self._node)[self._rules._actions_at :].cast("q").tolist()
        return numbers[::2] if self._player == CHANCE else numbers

    def legal_actions_mask(self) -> NDArray[np.bool_]:
        """Return whether each of a player's actions is legal."""
        mask = np.zeros(self._rules._actions, np.bool_)
        if self._player >= 0:
            mask[self.legal_actions()] = True
        return mask

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Return each possible roll with its chance. An action has two digits a die: 5+3 is 503."""
        return list(_outcomes(self._node[self._rules._actions_at :])) if self._player == CHANCE else []

    def child(self, action: SupportsIndex | str) -> "State":
        """Return the state after a roll or a move, given as its action or as its text."""
        if type(action) is not int:
            if isinstance(action, str):
                return self._next("state.play", text=action)
            action = integer("action", action)
        rules, room = self._rules, _Room()
        if 0 <= action < 2**63:
            size = rules._library.go.homeward_py_apply(rules._handle, self._node, action, room, len(room))
            if 0 < size <= len(room):
                return state_of(rules, room.raw[:size])
        # The slow way says what is wrong, and has room for any node.
        return self._next("state.play", action=in_range(action))

    def playout(self, seed: int | None = None, max_rolls: int = 10_000) -> "State":
        """Return the state after random play in Go: the end, unless that takes more than max_rolls.

        Without a seed, it draws one from Python's module random.
        """
        seed = random.getrandbits(64) if seed is None else whole("seed", seed, 0, MAX_SEED)
        return self._next("state.playout", seed=seed, max_rolls=whole("max_rolls", max_rolls, 1))

    def returns(self) -> list[float]:
        """Return each player's result: 1 for a winner once the game is over, and otherwise 0."""
        return [float(seat[0]) for seat in self._standing()]

    def scores(self) -> list[int]:
        """Return each player's score, which ranks a game that is stopped early."""
        return [seat[1] for seat in self._standing()]

    def ranks(self) -> list[int]:
        """Return each player's rank from 1, or 0 while it plays."""
        return [seat[2] for seat in self._standing()]

    def places(self) -> list[tuple[int, ...]]:
        """Return, for each player, how far along its route each token is. The yard is -1."""
        return [seat[3:] for seat in self._standing()]

    def observation_tensor(self, player: int | None = None) -> NDArray[np.float32]:
        """Return what a player sees. By default that is what an Env shows the one who has to act."""
        rules = self._rules
        seat = -1 if player is None else whole("player", player, 0, len(rules._seats) - 1)
        seen = np.empty(rules._features, np.float32)
        library = rules._library
        library.read(library.go.homeward_py_observe(rules._handle, self._node, seat, address_of(seen)))
        return seen

    def action_to_string(self, action: SupportsIndex) -> str:
        """Return the text of a legal action, such as "5+3" or "red2:13-17/4"."""
        number, texts = integer("action", action), self._ask("state.texts")
        if str(number) not in texts:
            raise illegal(f"illegal action {number}: {str(self)!r} allows {self.legal_actions()}")
        return str(texts[str(number)])

    def render(self, mode: Literal["ansi", "svg"] = "ansi") -> str:
        """Return the board, as plain text or as SVG."""
        return str(self._ask("state.render", mode=of_type("mode", mode, str)))

    def __str__(self) -> str:
        return str(self._ask("state.text"))

    def __repr__(self) -> str:
        return f"State({self._rules!r}, {str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, State)
            and self._node == other._node
            and (self._rules is other._rules or self._rules == other._rules)
        )

    def __hash__(self) -> int:
        return hash(self._node)

    def __reduce__(self) -> tuple[type["State"], tuple[Rules, str]]:
        return State, (self._rules, str(self))

    def __copy__(self) -> "State":
        return self

    def __deepcopy__(self, memo: object) -> "State":
        return self

    def _ask(self, name: str, **arguments: object) -> Any:
        rules = self._rules
        state = base64.b64encode(self._node[: rules._state_size]).decode()
        return rules._library.call(name, rules=rules._handle, state=state, **arguments)

    def _next(self, name: str, **arguments: object) -> "State":
        return state_of(self._rules, base64.b64decode(self._ask(name, **arguments)))

    def _standing(self) -> list[tuple[int, ...]]:
        rules, library = self._rules, self._rules._library
        room = ctypes.create_string_buffer(rules._standing.size * len(rules._seats))
        library.read(library.go.homeward_py_standing(rules._handle, self._node, room, len(room)))
        return list(rules._standing.iter_unpack(room.raw))


# Pickles name the classes where users find them, so that this file may move.
Rules.__module__ = State.__module__ = "homeward"


def state_of(rules: Rules, node: bytes) -> State:
    """Return the state of a node."""
    state = object.__new__(State)
    state._rules, state._node = rules, node
    state._player = _HEAD.unpack_from(node, rules._state_size)[0]
    return state


@functools.lru_cache(maxsize=256)
def _outcomes(data: bytes) -> tuple[tuple[int, float], ...]:
    numbers = memoryview(data).cast("q").tolist()
    total = sum(numbers[1::2])
    return tuple((roll, ways / total) for roll, ways in zip(numbers[::2], numbers[1::2], strict=True))


def illegal(text: str) -> _library.IllegalActionError:
    """Return the error of an action that Go was not asked about."""
    return _library.IllegalActionError({"code": "illegal-action", "text": text})


def in_range(action: int) -> int:
    """Return an action that C can carry. ctypes would cut a larger one short."""
    if not -(2**63) <= action < 2**63:
        raise illegal(f"illegal action {action}: it has more than 64 bits")
    return action


def address_of(array: NDArray[Any]) -> int:
    """Return array.ctypes.data, several times as fast."""
    return ctypes.addressof(ctypes.c_char.from_buffer(array.data))
