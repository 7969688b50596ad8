from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ClosedEnvironmentError
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

import homeward

SHORT = "ludo/classic tokens=2 rounds=15"


@pytest.mark.parametrize(
    "options", [{}, {"seat": "all"}, {"seat": "random", "max_rolls": 40}, {"max_episode_steps": 10}]
)
def test_it_plays_as_gymnasiums_vector_of_envs_does(options: dict[str, Any]) -> None:
    ours = gymnasium.make_vec("Homeward-v0", 5, rules=SHORT, **options)
    theirs = gymnasium.make_vec("Homeward-v0", 5, "sync", rules=SHORT, **options)
    assert isinstance(ours, homeward.VectorEnv)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    assert data_equivalence(ours.reset(seed=3), theirs.reset(seed=3), exact=True)
    ours.action_space.seed(1)
    ends = 0
    for _ in range(200):
        actions = ours.action_space.sample()
        *arrays, info = ours.step(actions)
        *their_arrays, their_info = theirs.step(actions)
        assert all(map(np.array_equal, arrays, their_arrays))
        assert data_equivalence(info, their_info, exact=True)
        assert arrays[0] in ours.observation_space
        ends += int(np.count_nonzero(arrays[2:]))
    assert ends > 10


def test_gymnasiums_wrappers_fit() -> None:
    envs = homeward.VectorEnv(SHORT, 8)
    wrapped = DictInfoToList(RecordEpisodeStatistics(envs))
    wrapped.reset(seed=1)
    returns = []
    for _ in range(100):
        *_, infos = wrapped.step(envs.action_masks().argmax(axis=1))
        returns += [(info["episode"]["r"], info["rewards"][0]) for info in infos if "episode" in info]
    assert set(returns) == {(0, 0), (1, 1)}


def test_self_play_says_whose_turn_it_is_and_who_won() -> None:
    envs = homeward.VectorEnv("ludo/classic teams=on tokens=1", 8, seat="all")
    _, info = envs.reset(seed=1)
    outcomes = set()
    for _ in range(500):
        actors = info["seat"]
        _, rewards, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
        assert np.array_equal(rewards, info["rewards"][np.arange(8), actors])
        assert not info["rewards"][~terminated].any()
        outcomes |= {tuple(row) for row in info["rewards"][terminated]}
        for position, seat, ended in zip(envs.positions(), info["seat"], terminated, strict=True):
            assert ended or f"turn={envs.seats[seat]}" in position
    assert outcomes == {(1, 0, 1, 0), (0, 1, 0, 1)}


def test_each_game_has_its_own_start() -> None:
    starts = ["red=10 blue=3 turn=red", "red=20 blue=3 turn=red"]
    envs = homeward.VectorEnv("ludo/classic players=2 tokens=1", 2, position=starts, max_episode_steps=1)
    envs.reset(seed=1)
    assert envs.step(envs.action_masks().argmax(axis=1))[3].all()
    envs.step([0, 0])
    assert [state.places()[0] for state in envs.states()] == [(10,), (20,)]
    with pytest.raises(ValueError, match="got 4 for 2 games"):
        envs.reset(options={"position": starts * 2})


def test_arrays_are_the_callers_to_keep() -> None:
    envs = homeward.VectorEnv(num_envs=4)
    first = envs.reset(seed=1)
    envs.step(first[1]["action_mask"].argmax(axis=1))
    envs.close()
    assert data_equivalence(first, homeward.VectorEnv(num_envs=4).reset(seed=1), exact=True)
    with pytest.raises(ClosedEnvironmentError):
        envs.reset()


def test_actions_may_be_any_integers() -> None:
    envs, positions = homeward.VectorEnv("yut", 4), set()
    for convert in list, lambda a: a.astype(np.uint8), lambda a: a.astype(">i4"), lambda a: a.repeat(2)[::2]:
        envs.reset(seed=1)
        for _ in range(8):
            envs.step(convert(envs.action_masks().argmax(axis=1)))
        positions.add(envs.positions())
    assert len(positions) == 1


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        ([0, 0, 4], homeward.IllegalActionError, "game 2: illegal action 4"),
        ([0, -1, 0], homeward.IllegalActionError, "game 1: illegal action -1"),
        ([0, 0], ValueError, r"shape \(3,\), not \(2,\)"),
        ([[0], [0], [0]], ValueError, r"shape \(3,\), not \(3, 1\)"),
        (0, ValueError, r"shape \(3,\), not \(\)"),
        (np.zeros(3), TypeError, "float64"),
    ],
)
def test_bad_actions_change_no_game(actions: Any, error: type[Exception], message: str) -> None:
    envs = homeward.VectorEnv(num_envs=3)
    envs.reset(seed=1)
    before = envs.positions()
    with pytest.raises(error, match=message):
        envs.step(actions)
    assert envs.positions() == before


@pytest.mark.parametrize("size", [0, -1, 10**6, 10**30])
def test_absurd_sizes(size: int) -> None:
    with pytest.raises(ValueError, match=f"num_envs must be from 1 to .*not {size}"):
        homeward.VectorEnv(num_envs=size)
