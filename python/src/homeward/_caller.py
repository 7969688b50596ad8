"""Lets a long call of Go come back to Python: for a policy's action, and for signals such as Ctrl-C."""

import ctypes
from collections.abc import Callable, Generator
from typing import Any, TypeVar

from homeward._checks import integer
from homeward._library import StoppedError
from homeward._rules import Policy, Rules, in_range, state_of

_T = TypeVar("_T")


class _Question(ctypes.Structure):
    """The question of export.go. A negative policy is none."""

    _fields_ = (
        ("policy", ctypes.c_int64),
        ("size", ctypes.c_int64),
        ("node", ctypes.c_void_p),
        ("action", ctypes.c_int64),
    )


_Callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)


class Caller:
    """Answers Go's questions during one call at a time."""

    def __init__(self, rules: Rules) -> None:
        self._policies: list[Policy] = []
        # The generator holds no reference to this object, so no cycle keeps a policy alive.
        self._raised: list[BaseException] = []
        answers = _answer(rules, self._policies, self._raised)
        next(answers)
        self._callback = _Callback(answers.send)

    def player(self, name: str, player: object) -> dict[str, object]:
        """Return a bot's text or a policy as Go takes it."""
        if isinstance(player, str):
            return {"bot": player}
        if not callable(player):
            raise TypeError(f"{name} must be of type str, or a function, not {type(player).__name__}")
        self._policies.append(player)
        return {"policy": len(self._policies) - 1}

    def run(self, call: Callable[[Any], _T]) -> _T:
        """Make a call, which takes the callback. An exception in Python undoes it, and is raised here."""
        try:
            return call(self._callback)
        except StoppedError:
            pass
        raise self._raised.pop()


def _answer(rules: Rules, policies: list[Policy], raised: list[BaseException]) -> Generator[int, int, None]:
    # A signal's handler runs as soon as Python code does. In a function that would be
    # before any try, and ctypes would drop the exception; a generator resumes within one.
    ok = 1
    while True:
        try:
            while True:
                question = _Question.from_address((yield ok))
                if question.policy >= 0:
                    state = state_of(rules, ctypes.string_at(question.node, question.size))
                    action = policies[question.policy](state)
                    question.action = in_range(integer("a policy's action", action))
                ok = 1
        except GeneratorExit:
            return
        except BaseException as error:
            raised[:], ok = [error], 0
