"""Python functions as opponents, and in the arena."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

import homeward
from homeward import Env, IllegalActionError, Rules, State, arena

SHORT = "ludo/classic players=2 tokens=2 enter=1,2,3,4,5,6"


def first(state: State) -> int:
    return state.legal_actions()[0]


def finish(env: Env) -> None:
    while not any(env.step(env.action_masks().argmax())[2:4]):
        pass


def test_a_function_plays_its_seat_as_the_agent_would() -> None:
    for canonical in False, True:
        against = Env(SHORT, opponents=first, canonical=canonical)
        itself = Env(SHORT, seat="all", canonical=canonical)
        for env in against, itself:
            env.reset(seed=1)
            finish(env)
        assert against.state() == itself.state()


def test_each_opponent_has_its_seat() -> None:
    seats = set()

    def noting(state: State) -> int:
        seats.add(state.current_player())
        return first(state)

    env = Env("ludo/classic", opponents=["easy", noting, "random"])
    env.reset(seed=1)
    finish(env)
    assert seats == {2}


@pytest.mark.parametrize("canonical", [False, True])
def test_in_the_arena_a_policy_has_the_numbers_that_it_was_trained_on(canonical: bool) -> None:
    in_order = set()

    def last(state: State) -> int:
        places = state.places()[state.current_player()]
        in_order.add(list(places) in (sorted(places), sorted(places, reverse=True)))
        return state.legal_actions()[-1]

    def by_place(state: State) -> int:
        """Move the token that sorting puts last."""
        places = state.places()[state.current_player()]
        return max(state.legal_actions(), key=lambda action: places[action // 5])

    env = Env("ludo/classic players=2", canonical=canonical)
    rolls = [json.loads(arena(env, one, "easy", games=20).json)["rolls"] for one in (last, by_place)]
    assert (in_order == {True}) == canonical
    assert rolls[0] == rolls[1] or not canonical


def test_weights_play_as_an_opponent() -> None:
    file = Path(os.environ.get("HOMEWARD_CHECKOUT", Path(__file__).parents[2]), "ai/testdata/v1.weights")
    ends = set()
    for opponent in f"weights:{file}", "expert":
        envs = homeward.VectorEnv("ludo/classic players=2", 4, opponents=opponent)
        envs.reset(seed=1)
        for _ in range(25):
            envs.step(envs.action_masks().argmax(axis=1))
        ends.add(envs.states())
    assert len(ends) == 2


def test_a_match() -> None:
    result = arena(Rules(SHORT), first, "heuristic", games=200, seed=2)
    assert [score.name for score in result.scores] == ["first", "heuristic"]
    assert sum(score.wins for score in result.scores) == 200
    assert result.scores[0].low < result.scores[0].win_rate < result.scores[0].high < 0.5
    assert result.scores == arena(Rules(SHORT), first, "heuristic", games=200, seed=2).scores
    assert "first" in str(result)


def test_a_policy_may_use_other_games() -> None:
    other = Env(SHORT, opponents=first)

    def searching(state: State) -> int:
        other.reset(options={"position": state})
        return max(state.legal_actions(), key=lambda action: state.child(action).playout(1).returns())

    assert sum(score.wins for score in arena(other, searching, first, games=4).scores) == 4


@pytest.mark.parametrize(
    ("fault", "error", "message"),
    [
        (lambda: 1 / 0, ZeroDivisionError, "division"),
        (lambda: next(iter([])), StopIteration, None),
        (lambda: 4, IllegalActionError, "illegal action 4"),
        (lambda: 2**64, IllegalActionError, "more than 64 bits"),
        (lambda: None, TypeError, "a policy's action must be an integer"),
    ],
)
def test_a_policys_fault_is_raised_and_changes_nothing(
    fault: Callable[[], Any], error: type[Exception], message: str | None
) -> None:
    broken = True

    def policy(state: State) -> Any:
        return fault() if broken else first(state)

    with pytest.raises(error, match=message):
        arena(Rules(SHORT), policy, "random")
    env, sound = (Env(SHORT, opponents=one, position="red=1,2 blue=1,2 turn=red") for one in (policy, first))
    env.reset(seed=1)
    with pytest.raises(error, match=message):
        finish(env)
    broken = False
    finish(env)
    sound.reset(seed=1)
    finish(sound)
    assert env.state() == sound.state()


def test_a_policy_cannot_step_the_game_that_asks_it() -> None:
    env: Env = Env(SHORT, opponents=lambda _: int(env.step(0)[1]))
    env.reset(seed=1)
    with pytest.raises(RuntimeError, match="by the step that has called you"):
        finish(env)


def test_bad_matches() -> None:
    text: Any = SHORT
    with pytest.raises(TypeError, match="canonical"):
        arena(text, first, "random")
    with pytest.raises(homeward.HomewardError, match=r"entrants\[1\]: .*clever"):
        arena(Rules(SHORT), first, "clever")
    with pytest.raises(homeward.HomewardError, match="room for 2"):
        arena(Rules(SHORT), first, first, first)
