"""One game as a Gymnasium environment."""

from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from homeward._games import RENDER_MODES, Batch, Games, Options
from homeward._rules import Rules, State


class Env(gymnasium.Env[NDArray[np.float32], int | np.integer[Any]]):
    """One game, in which a step is one of the agent's moves and all that follows until its next.

    The reward is 1 as the agent wins, and otherwise 0. The info has "action_mask";
    "seat", whose observation and mask these are; "rewards", one for each seat;
    and "replaced", whether a random move took the place of the action.

    Attributes:
        rules: The rule text, in its shortest form.
        seats: The colours in play. Seats in the info are indices of it.
    """

    # No ClassVar, since Gymnasium's is none.
    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 2}  # noqa: RUF012
    observation_space: spaces.Box
    action_space: "spaces.Discrete[np.int64]"

    def __init__(
        self,
        rules: str | Rules = "ludo/classic",
        *,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        """Make an environment from a rule text, such as "aeroplane players=2", and Options."""
        self._games = Games(rules, 1, render_mode, options)
        self._ended = False
        self.rules, self.seats, self.render_mode = (
            self._games.rules.text,
            self._games.rules.seats,
            render_mode,
        )
        self.observation_space = self._games.observation_space()
        self.action_space = self._games.action_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        """Begin an episode, at options["position"] if that is given.

        A seed settles the dice and the bots of this one and all later ones.
        """
        batch = self._games.reset(seed, options)
        super().reset(seed=seed)
        self._ended = False
        return batch.observations[0], _info(batch)

    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[NDArray[np.float32], float, bool, bool, dict[str, Any]]:
        """Make a move, and play on to the agent's next choice or the end."""
        if self._ended and self._games.close.alive:
            raise ResetNeeded("the episode has ended; call reset")
        batch = self._games.step(action, ())
        terminated, truncated = bool(batch.terminated[0]), bool(batch.truncated[0])
        self._ended = terminated or truncated
        return batch.observations[0], float(batch.rewards[0]), terminated, truncated, _info(batch)

    def action_masks(self) -> NDArray[np.bool_]:
        """Return whether each action is legal."""
        return self._games.masks().reshape(-1)

    def get_game(self) -> Rules:
        """Return the rules, which number actions as this environment does."""
        return self._games.rules

    def state(self) -> State:
        """Return the position, to search from."""
        return self._games.states()[0]

    def position(self) -> str:
        """Return the position as a text, which Go's variant.ParseState reads."""
        return str(self.state())

    def render(self) -> Any:
        """Return the board as a str, of plain text or SVG; None without a render_mode."""
        return self._games.render(self.render_mode)[0] if self.render_mode else None

    def close(self) -> None:
        """Free the game. Closing again does nothing."""
        self._games.close()


def _info(batch: Batch) -> dict[str, Any]:
    return {key: rows[0] if rows.ndim > 1 else rows.item() for key, rows in batch.info().items()}
