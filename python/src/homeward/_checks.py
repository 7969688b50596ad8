"""Checks the types of what goes to Go, which checks the rest."""

from typing import TypeVar

import numpy as np

MAX_COUNT = 2**31 - 1  # fits Go's int everywhere
MAX_SEED = 2**64 - 1

_T = TypeVar("_T")


def of_type(name: str, value: object, kind: type[_T]) -> _T:
    """Return a value that must be of a type."""
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be of type {kind.__name__}, not {type(value).__name__}")
    return value


def integer(name: str, value: object) -> int:
    """Return a value that must be an integer, of Python's or NumPy's."""
    if isinstance(value, bool) or not isinstance(value, int | np.integer):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}")
    return int(value)


def whole(name: str, value: object, low: int, high: int = MAX_COUNT) -> int:
    """Return a value that must be an integer in a range."""
    number = integer(name, value)
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {value}")
    return number
