import copy
import pickle
import random
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import homeward
from homeward import IllegalActionError, Rules, State

PRESETS = [
    preset["name"]
    for variant in homeward.call("variants")
    for preset in variant["presets"]
    if preset["name"] != "ludo/faulty"
]
MIXES = [
    "ludo/classic teams=on",
    "ludo/maedn play-on=on",
    "ludo players=2 enter=2,4,5,6",
    "ludo/classic players=2 pairs=on decline=on roll-off=on bank=all",
    "ludo/maedn players=2 capture-back=on column-jump=off",
]


def walk(rules: Rules, seed: int) -> Iterator[tuple[State, int]]:
    """Yield each state of a random game, with the action taken there."""
    rng, state = random.Random(seed), rules.new_initial_state()
    while not state.is_terminal():
        action = rng.choice(state.legal_actions())
        yield state, action
        state = state.child(action)


@pytest.mark.parametrize("text", PRESETS + MIXES)
def test_states_play_as_a_checked_game_does(text: str) -> None:
    rules, game = Rules(text), homeward.call("newGame", rules=text)
    for state, action in walk(rules, 1):
        standing = homeward.call("game.standing", game=game)
        assert (str(state), rules.seats[state.turn()]) == (standing["position"], standing["turn"])
        if state.is_chance_node():
            assert sum(chance for _, chance in state.chance_outcomes()) == pytest.approx(1)
            homeward.call("game.roll", game=game, given=state.action_to_string(action))
        else:
            assert len(state.legal_actions()) == len(standing["moves"])
            homeward.call("game.move", game=game, move=state.action_to_string(action))
    end, seats = state.child(action), homeward.call("game.view", game=game)["seats"]
    assert (end.current_player(), end.legal_actions(), end.chance_outcomes()) == (homeward.TERMINAL, [], [])
    assert end.returns() == [seat["won"] for seat in seats]
    assert end.scores() == [seat["score"] for seat in seats]
    assert end.ranks() == [seat["rank"] for seat in seats]
    assert end.places() == [tuple(seat["places"]) for seat in seats]
    homeward.call("game.free", game=game)


@pytest.mark.parametrize("text", PRESETS + MIXES)
@pytest.mark.parametrize("canonical", [False, True])
def test_a_state_survives_text_and_pickling(text: str, canonical: bool) -> None:
    steps = list(walk(Rules(text, canonical), 2))
    steps = steps[::7] + steps[-1:]
    states = [state.child(action) for state, action in steps]
    assert states == [state.child(state.action_to_string(action)) for state, action in steps]
    again = pickle.loads(pickle.dumps(states))
    assert (again, list(map(hash, again))) == (states, list(map(hash, states)))
    assert len(set(states)) == len(set(map(str, states)))
    assert copy.deepcopy(states) == states


def test_a_stored_pickle_opens() -> None:
    state = pickle.loads((Path(__file__).parent / "testdata/state-1.pickle").read_bytes())
    assert state == State(
        Rules("ludo/classic players=2 tokens=2", canonical=True), "red=3,9 blue=-,5 turn=red"
    ).child(4)


def test_chances() -> None:
    assert State(Rules()).chance_outcomes() == [(face, 1 / 6) for face in range(1, 7)]
    two = dict(State(Rules("ludo")).chance_outcomes())
    assert (len(two), two[503], two[606]) == (21, 2 / 36, 1 / 36)
    assert [chance * 16 for _, chance in State(Rules("ur")).chance_outcomes()] == [1, 4, 6, 4, 1]


def test_chances_depend_on_the_state() -> None:
    cards = dict(State(Rules("cardrace")).child(13).chance_outcomes())
    assert (cards[1], cards[13]) == (5 / 44, 3 / 44)
    last = State(Rules("parques players=2 tokens=1"), "red=66 blue=- turn=red")
    assert last.legal_actions() == [1, 2, 3, 4, 5, 6]


def test_offers_are_actions() -> None:
    state = State(Rules("cardrace players=2 tokens=1"), "red=56 blue=10 turn=red").child(11)
    texts = [state.action_to_string(action) for action in state.legal_actions()]
    assert texts == ["red1:56-40/11@swap=blue1", "red@decline"]
    assert state.child(texts[0]).places() == [(40,), (26,)]


def test_canonical_states_forget_which_token_is_which() -> None:
    def both(rules: Rules) -> set[State]:
        return {State(rules, f"red={red} blue=-,- turn=red") for red in ("3,9", "9,3")}

    text = "ludo/classic players=2 tokens=2"
    assert (len(both(Rules(text))), len(both(Rules(text, canonical=True)))) == (2, 1)
    assert State(Rules(text)) != State(Rules(text, canonical=True))
    assert State(Rules(text)) != State(Rules(text + " enter=1"))


def test_each_player_sees_from_its_own_side() -> None:
    rules = Rules("ludo/classic players=2 tokens=1")
    state, mirrored = State(rules, "red=3 blue=9 turn=red"), State(rules, "red=9 blue=3 turn=blue")
    assert np.array_equal(state.observation_tensor(1), mirrored.observation_tensor(0))
    assert not np.array_equal(state.observation_tensor(1), state.observation_tensor())


def test_a_playout() -> None:
    start = State(Rules())
    assert start.playout(1) == start.playout(1) != start.playout(2)
    assert sum(start.playout().returns()) == 1
    assert start.playout(1, max_rolls=5).returns() == [0, 0, 0, 0]


def test_threads_share_rules() -> None:
    rules = Rules("yut")

    def play(seed: int) -> list[tuple[State, int]]:
        return list(walk(rules, seed))

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(play, range(8))) == list(map(play, range(8)))


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda s: s.child(7), IllegalActionError, r"action 7: .*turn=red.* allows \[1 2 3 4 5 6\]"),
        (lambda s: s.child(106), IllegalActionError, "action 106"),
        (lambda s: s.child(-1), IllegalActionError, "action -1"),
        (lambda s: s.child(2**64 + 6), IllegalActionError, "more than 64 bits"),
        (lambda s: s.child(6).child(1), IllegalActionError, r"allows \[0\]"),
        (lambda s: s.child(6).child("red1:1-7/6"), IllegalActionError, "red1:1-7/6"),
        (lambda s: s.child("seven"), IllegalActionError, "seven"),
        (lambda s: s.playout(1).child(1), IllegalActionError, r"allows \[\]"),
        (lambda s: s.action_to_string(0), IllegalActionError, "action 0"),
        (lambda s: s.child(True), TypeError, "not bool"),
        (lambda s: s.child(6.0), TypeError, "not float"),
        (lambda s: s.observation_tensor(4), ValueError, "player must be from 0 to 3"),
        (lambda s: s.render("png"), ValueError, "mode: "),
        (lambda s: State(s.get_game(), "red=99"), ValueError, "position: "),
        (lambda s: setattr(s, "turn", 1), AttributeError, "turn"),
    ],
)
def test_bad_calls(call: Callable[[Any], object], error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        call(State(Rules()))


def test_an_error_has_its_code_even_in_another_process() -> None:
    with pytest.raises(homeward.HomewardError) as caught:
        homeward.call("newGame", rules="ludo players=9")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, str(error)) == ("bad-rules", str(caught.value))
    assert error.fault["faults"][0]["keys"] == ["players"]
