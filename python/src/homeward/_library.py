"""Loads the Go library, and turns its answers into values and exceptions."""

import ctypes
import functools
import json
import os
from ctypes import c_char_p, c_int64, c_void_p
from pathlib import Path
from typing import Any, NoReturn

from gymnasium.error import ResetNeeded

_PROTOCOL = 201  # as in bind/internal/python


class HomewardError(ValueError):
    """Go has refused a call, and nothing has changed.

    Attributes:
        code: Why, as one of the codes of docs/bind.md. It is stable, unlike the message.
        fault: The whole error, as that page describes it.
    """

    def __init__(self, fault: dict[str, Any]) -> None:
        super().__init__(fault)
        self.code: str = fault["code"]
        self.fault = fault

    def __str__(self) -> str:
        return str(self.fault["text"])


class IllegalActionError(HomewardError):
    """An action is not legal. No game has changed."""


class StoppedError(Exception):
    """Go has given up a call, as the Python code that it called has raised an exception."""


_ERRORS: dict[str, type[Exception]] = {
    "not-reset": ResetNeeded,
    "busy": RuntimeError,
    "panic": RuntimeError,
    "stopped": StoppedError,
}

# The functions of bind/c and of bind/internal/python: the type of the result, then of the arguments.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "homeward_call": (c_void_p, c_char_p, c_char_p),
    "homeward_free": (None, c_void_p),
    "homeward_py_call": (c_void_p, c_char_p, c_char_p, c_void_p),
    "homeward_py_apply": (c_int64, c_int64, c_char_p, c_int64, c_char_p, c_int64),
    "homeward_py_observe": (c_void_p, c_int64, c_char_p, c_int64, c_void_p),
    "homeward_py_standing": (c_void_p, c_int64, c_char_p, c_char_p, c_int64),
    "homeward_py_step": (c_void_p, c_int64, c_void_p, c_void_p, c_void_p),
}


class _Forked:
    """Stands for the library in a process that has only its memory, and none of its threads."""

    def __getattr__(self, name: str) -> NoReturn:
        raise RuntimeError(
            "this process was forked after homeward had been used, and Go does not survive a fork; "
            "start it with 'spawn', as in AsyncVectorEnv(..., context='spawn')"
        )


class Library:
    """The Go library, which a process loads once.

    Attributes:
        go: Its C functions.
    """

    def __init__(self) -> None:
        path = Path(os.environ.get("HOMEWARD_LIBRARY") or Path(__file__).with_name("libhomeward.bin"))
        self.go: Any = ctypes.CDLL(str(path.resolve()))
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=lambda: setattr(self, "go", _Forked()))
        for name, (result, *arguments) in _SIGNATURES.items():
            if not hasattr(self.go, name):
                raise OSError(f"{path} lacks {name}; its main must import bind/c, and have the bots")
            function = getattr(self.go, name)
            function.restype, function.argtypes = result, arguments
        if self.call("protocol") != _PROTOCOL:
            raise OSError(f"{path} was built from another version of Homeward than this module")

    def call(self, name: str, callback: object = None, /, **arguments: object) -> Any:
        """Make one of the calls of bind/internal/python."""
        return self.read(self.go.homeward_py_call(name.encode(), json.dumps(arguments).encode(), callback))

    def read(self, answer: int | None) -> Any:
        """Free an answer, and return its result or raise its error."""
        if not answer:
            return None
        try:
            reply = json.loads(ctypes.string_at(answer))
        finally:
            self.go.homeward_free(answer)
        if "error" not in reply:
            return reply["result"]
        fault = reply["error"]
        if fault["code"] in _ERRORS:
            raise _ERRORS[fault["code"]](f"{fault['text']}\n{fault.get('stack', '')}".strip())
        raise (IllegalActionError if fault["code"] == "illegal-action" else HomewardError)(fault)

    def free(self, kind: str, handle: int) -> None:
        """Free "rules" or an "env", except in a forked process, which has no Go to call."""
        if not isinstance(self.go, _Forked):
            self.call(f"{kind}.free", **{kind: handle})


@functools.cache
def load() -> Library:
    """Return the library. It loads late, so that a process may import homeward and then fork."""
    return Library()


def call(name: str, /, **arguments: object) -> Any:
    """Make one of the calls of docs/bind.md, such as "game.roll" with game=1, and return its result."""
    library = load()
    # A NUL would end the name early.
    text = name.replace("\0", "\\0").encode()
    return library.read(library.go.homeward_call(text, json.dumps(arguments).encode()))
