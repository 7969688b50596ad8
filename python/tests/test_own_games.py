"""Needs a module that was built with bind/testdata/stranger/sprint, and with examples/straighthome."""

import os

import pytest

import homeward

pytestmark = pytest.mark.skipif("HOMEWARD_GAMES" not in os.environ, reason=".ci/python builds these games in")


def test_a_strangers_variant() -> None:
    env = homeward.Env("ludo/sprint", seat="all")
    env.reset(seed=1)
    assert env.step(0)[1:3] == (1, True)


def test_a_strangers_option() -> None:
    assert homeward.Env("ludo/classic straight-home=always").rules == "ludo/classic straight-home=always"


def test_a_panic_is_an_exception_that_changes_nothing() -> None:
    env = homeward.Env("ludo/faulty", seat="all")
    env.reset(seed=1)
    positions = []

    def play() -> None:
        for _ in range(1000):
            positions.append(env.position())
            env.step(env.action_masks().argmax())

    with pytest.raises(RuntimeError, match=r"(?s)panicked in step: too far.*sprint\.go"):
        play()
    assert env.position() == positions[-1]
    env.reset()
    with pytest.raises(RuntimeError, match="too far"):
        homeward.State(env.get_game()).playout(1)
