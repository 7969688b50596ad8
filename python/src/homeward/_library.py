"""Loads the Go library, and turns its answers into values and exceptions."""

import ctypes
import functools
import json
import os
import threading
from collections.abc import Callable, Iterator
from ctypes import c_bool, c_char_p, c_uint64, c_void_p
from pathlib import Path
from typing import Any

from gymnasium.error import ClosedEnvironmentError, ResetNeeded


class IllegalActionError(ValueError):
    """An action is outside the action space, or the mask bars it. No game has changed."""


_ERRORS: dict[str, type[Exception]] = {
    "value": ValueError,
    "illegal": IllegalActionError,
    "reset": ResetNeeded,
    "closed": ClosedEnvironmentError,
    "runtime": RuntimeError,
}

# The functions of export.go: the type of the result, then those of the arguments.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "homewardOpen": (c_void_p, c_char_p),
    "homewardClose": (None, c_uint64),
    "homewardReset": (c_void_p, c_uint64, c_void_p, c_void_p, c_void_p),
    "homewardStep": (c_void_p, c_uint64, c_void_p, c_void_p, c_void_p),
    "homewardLook": (c_void_p, c_uint64, c_void_p),
    "homewardShow": (c_void_p, c_uint64, c_char_p),
    "homewardFree": (None, c_void_p),
}


class _Watch:
    """Lets Python handle signals, such as Ctrl-C, during a long call of Go."""

    def __init__(self) -> None:
        self.raised: BaseException | None = None
        poll = self._poll()
        next(poll)
        self.callback = ctypes.CFUNCTYPE(c_bool)(poll.__next__)

    def _poll(self) -> Iterator[bool]:
        # A handler runs as soon as Python code does. In a function that would be
        # before any try, and ctypes would drop the exception; this resumes within one.
        while True:
            try:
                while True:
                    yield self.raised is not None
            except GeneratorExit:
                return
            except BaseException as error:
                self.raised = error


class Library:
    """The Go library, which a process loads once."""

    def __init__(self) -> None:
        self._process = os.getpid()
        self._watch = _Watch()
        self._go = ctypes.CDLL(str(Path(__file__).with_name("libhomeward.bin")))
        for name, (result, *arguments) in _SIGNATURES.items():
            function = getattr(self._go, name)
            function.restype, function.argtypes = result, arguments

    def call(self, name: str, *arguments: object) -> dict[str, Any]:
        """Call a function, and return its reply or raise its error."""
        if os.getpid() != self._process:
            raise RuntimeError(
                "this process was forked after homeward had made an environment, and Go does not survive "
                "a fork; start it with 'spawn', as in AsyncVectorEnv(..., context='spawn')"
            )
        function: Callable[..., int | None] = getattr(self._go, name)
        answer = function(*arguments)
        if not answer:
            return {}
        reply: dict[str, Any] = json.loads(ctypes.string_at(answer))
        self._go.homewardFree(answer)
        if "error" in reply:
            raise _ERRORS[reply["kind"]](reply["error"])
        return reply

    def play(self, name: str, *arguments: object) -> None:
        """Call a function that may take long. An exception from a signal's handler undoes it."""
        if threading.current_thread() is not threading.main_thread():  # which alone handles signals
            self.call(name, *arguments, None)
            return
        try:
            self.call(name, *arguments, self._watch.callback)
        finally:
            raised, self._watch.raised = self._watch.raised, None
            if raised is not None:
                raise raised from None

    def close(self, handle: int) -> None:
        """Free a vector, except in a forked process, which has no Go to call."""
        if os.getpid() == self._process:
            self._go.homewardClose(handle)


@functools.cache
def load() -> Library:
    """Return the library. It loads late, so that a process may import homeward and then fork."""
    return Library()
