import copy
from collections.abc import Callable
from typing import Any
from xml.etree import ElementTree

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ClosedEnvironmentError, ResetNeeded
from gymnasium.utils.env_checker import check_env

import homeward

STUCK = "ludo players=2 enter=2,4,5,6"
RULES = [
    *[
        "ludo",
        "ludo/classic",
        "ludo/parcheesi",
        "ludo/points",
        "aeroplane",
        "pachisi",
        "chowka",
        "yut",
        "wahoo",
    ],
    *["ur", "ludo/classic teams=on", "ludo/classic rounds=1", "ludo/maedn play-on=on", STUCK],
]


def finish(env: homeward.Env) -> tuple[float, bool, bool, dict[str, Any]]:
    while True:
        _, reward, terminated, truncated, info = env.step(env.action_masks().argmax())
        if terminated or truncated:
            return reward, terminated, truncated, info
        assert reward == 0


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("seat", ["first", "random", "all"])
def test_check_env_has_no_warning(rules: str, seat: str) -> None:
    check_env(gymnasium.make("Homeward-v0", rules=rules, seat=seat).unwrapped)


@pytest.mark.parametrize("rules", RULES)
def test_the_winners_get_the_reward(rules: str) -> None:
    env = homeward.Env(rules, seat="random")
    for seed in range(5):
        seat = env.reset(seed=seed)[1]["seat"]
        reward, terminated, truncated, info = finish(env)
        assert (terminated, truncated, info["seat"]) == (True, False, seat)
        assert reward == info["rewards"][seat]
        winners = [env.seats[i] for i in np.flatnonzero(info["rewards"])]
        assert len(winners) == (2 if "teams=on" in rules else 1)
        assert any(f"={winner}" in env.position() for winner in winners)


def test_a_long_game_is_truncated() -> None:
    env = homeward.Env(max_rolls=50)
    env.reset(seed=1)
    assert finish(env)[:3] == (0, False, True)
    with pytest.raises(ResetNeeded, match="has ended"):
        env.step(0)


def test_the_mask_is_where_libraries_look() -> None:
    env = gymnasium.make("Homeward-v0", strict=True)
    _, info = env.reset(seed=1)
    for _ in range(30):
        masks = env.get_wrapper_attr("action_masks")()
        assert masks.dtype == np.bool_
        assert np.array_equal(masks, info["action_mask"])
        *_, info = env.step(env.action_space.sample(info["action_mask"]))


def test_a_seed_settles_later_episodes_too() -> None:
    def ends(seed: int | None) -> list[str]:
        env, positions = homeward.Env(), []
        for episode in range(3):
            env.reset(seed=None if episode else seed)
            finish(env)
            positions.append(env.position())
        return positions

    assert ends(7) == ends(7)
    assert len({*ends(7), *ends(8), *ends(2**64 - 1), *ends(None), *ends(None)}) == 15


def test_an_episode_begins_at_any_position() -> None:
    near, other = "red=55 blue=3 turn=red", "red=20 blue=30 turn=red"
    env = homeward.Env("ludo/classic players=2 tokens=1", position=near)
    for options, places in (None, (55,)), ({"position": other}, (20,)), (None, (55,)):
        env.reset(seed=1, options=options)
        assert env.state().places()[0] == places
    chosen = env.state()  # after its roll
    env.reset(options={"position": chosen})
    assert env.state() == chosen
    env.reset(options={"position": chosen.playout(1)})
    assert env.step(0)[2]


def test_the_state_is_what_the_agent_sees() -> None:
    env = homeward.Env(homeward.Rules("ludo/parcheesi teams=on", canonical=True), seat="all")
    seen, info = env.reset(seed=1)
    for _ in range(200):
        state = env.state()
        assert np.array_equal(state.observation_tensor(), seen)
        assert np.array_equal(state.legal_actions_mask(), info["action_mask"])
        assert state.current_player() == info["seat"]
        seen, *_, info = env.step(state.legal_actions()[-1])
    with pytest.raises(ValueError, match="canonical=False contradicts"):
        homeward.Env(env.get_game(), canonical=False)


def test_render() -> None:
    text, picture, neither = (homeward.Env(render_mode=mode) for mode in ("ansi", "svg", None))
    for env in text, picture, neither:
        env.reset(seed=1)
    assert "R1" in text.render()
    assert ElementTree.fromstring(picture.render()).tag.endswith("svg")
    assert neither.render() is None


def test_rules_as_people_type_them() -> None:
    env = homeward.Env("\ufeff Ludo/Parchís,\r\n Players = 2 # two\r\n", seat=" BLUE ", opponents="Easy\n")
    assert (env.rules, env.seats) == ("ludo/parchis players=2", ("red", "blue"))


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"rules": "ludo playrs=2"}, ValueError, "rules: .*playrs"),
        ({"rules": "ludo\0"}, ValueError, "rules: "),
        ({"rules": "ludo " * 10**6}, ValueError, "rules: "),
        ({"rules": b"ludo"}, TypeError, "rules must be of type str, not bytes"),
        ({"seat": "purple"}, ValueError, "seat: .*purple"),
        ({"seat": 0}, TypeError, "seat must be of type str"),
        ({"opponents": ["easy", "clever", "easy"]}, ValueError, r"opponents\[1\]: .*clever"),
        ({"opponents": ["easy", None]}, TypeError, r"opponents\[1\] must be of type str"),
        ({"opponent": "easy"}, TypeError, "unknown option 'opponent'.* opponents"),
        ({"max_rolls": 10**30}, ValueError, "max_rolls must be from 1"),
        ({"max_rolls": 1.5}, TypeError, "max_rolls must be an integer"),
        ({"position": "red=99"}, ValueError, "position: "),
        ({"position": 1}, TypeError, "position must be a str or a State"),
        ({"position": []}, ValueError, "position: the list is empty"),
        ({"opponents": "weights:missing.weights"}, ValueError, r"opponents\[0\]: .*missing.weights"),
        ({"max_episode_steps": 0}, ValueError, "max_episode_steps must be from 1"),
        ({"strict": "no"}, TypeError, "strict must be of type bool"),
        ({"render_mode": "human"}, ValueError, "render_mode must be"),
    ],
)
def test_bad_arguments(arguments: dict[str, Any], error: type[Exception], message: str) -> None:
    for make in homeward.Env, homeward.VectorEnv:
        with pytest.raises(error, match=message):
            make(**arguments)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (
            lambda env: env.step(4),
            homeward.IllegalActionError,
            r"action 4: the mask allows \[0\] at .*turn=red",
        ),
        (lambda env: env.step(20), homeward.IllegalActionError, "the actions are 0 to 19"),
        (lambda env: env.step(2**32), homeward.IllegalActionError, "the actions are 0 to 19"),
        (lambda env: env.step(10**30), TypeError, "at most 64 bits"),
        (lambda env: env.step(0.0), TypeError, "not of dtype float64"),
        (lambda env: env.step(False), TypeError, "not of dtype bool"),
        (lambda env: env.step(None), TypeError, "must be an integer"),
        (lambda env: env.step([0]), ValueError, r"shape \(\), not \(1,\)"),
        (lambda env: env.reset(seed=-1), ValueError, "seed must be from 0"),
        (lambda env: env.reset(seed="1"), TypeError, "seed must be of type int"),
        (lambda env: env.reset(seed=2, options={"seat": "red"}), ValueError, "no options"),
        (lambda env: env.reset(seed=2, options={"position": "red=99"}), ValueError, "position: "),
        (
            lambda env: env.reset(options={"position": homeward.State(homeward.Rules("ludo"))}),
            ValueError,
            "state of",
        ),
        (copy.deepcopy, TypeError, "cannot be copied"),
    ],
)
def test_a_bad_call_changes_nothing(
    call: Callable[[Any], object], error: type[Exception], message: str
) -> None:
    env, untouched = homeward.Env(), homeward.Env()
    env.reset(seed=1)
    untouched.reset(seed=1)
    with pytest.raises(error, match=message):
        call(env)
    finish(env)
    finish(untouched)
    assert (env.position(), env.np_random_seed) == (untouched.position(), 1)


def test_before_reset_and_after_close() -> None:
    env = homeward.Env(render_mode="ansi")
    calls: list[Callable[[], object]] = [lambda: env.step(0), env.action_masks, env.position, env.render]
    for call in calls:
        with pytest.raises(ResetNeeded):
            call()
    env.reset()
    finish(env)
    env.close()
    env.close()
    for call in [*calls, env.reset]:
        with pytest.raises(ClosedEnvironmentError):
            call()
