"""Many games as a Gymnasium vector environment."""

from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from homeward._games import RENDER_MODES, Batch, Games, Options
from homeward._rules import Rules, State


class VectorEnv(gymnasium.vector.VectorEnv[NDArray[np.float32], ArrayLike, NDArray[Any]]):
    """Many games that take a step in one call of Go. Each row plays as an Env does.

    The step after a game's end ignores its action, and begins its next episode.

    Attributes:
        rules: The rule text, in its shortest form.
        seats: The colours in play. Seats in the info are indices of it.
    """

    single_observation_space: spaces.Box
    single_action_space: "spaces.Discrete[np.int64]"

    def __init__(
        self,
        rules: str | Rules = "ludo/classic",
        num_envs: int = 1,
        *,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        """Make num_envs games from a rule text, such as "aeroplane players=2", and Options."""
        self._games = Games(rules, num_envs, render_mode, options)
        self.rules, self.seats, self.render_mode = (
            self._games.rules.text,
            self._games.rules.seats,
            render_mode,
        )
        self.metadata = {"render_modes": list(RENDER_MODES), "autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = self._games.count
        self.single_observation_space = self._games.observation_space()
        self.single_action_space = self._games.action_space()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        # Beside each key of the info, "_key" says which games have it. All do.
        self._all = np.broadcast_to(True, self.num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        """Begin an episode in every game. With a seed, game i plays as an Env with seed + i."""
        batch = self._games.reset(seed, options)
        super().reset(seed=seed)
        return batch.observations, self._info(batch)

    def step(
        self, actions: ArrayLike
    ) -> tuple[
        NDArray[np.float32], NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]
    ]:
        """Take one action in each game. If any is refused, no game changes."""
        batch = self._games.step(actions, (self.num_envs,))
        return batch.observations, batch.rewards, batch.terminated, batch.truncated, self._info(batch)

    def action_masks(self) -> NDArray[np.bool_]:
        """Return whether each action is legal, with a row for each game."""
        return self._games.masks()

    def get_game(self) -> Rules:
        """Return the rules, which number actions as this environment does."""
        return self._games.rules

    def states(self) -> tuple[State, ...]:
        """Return each position, to search from."""
        return self._games.states()

    def positions(self) -> tuple[str, ...]:
        """Return each position as a text, which Go's variant.ParseState reads."""
        return tuple(map(str, self.states()))

    def render(self) -> tuple[Any, ...] | None:
        """Return each board as a str, of plain text or SVG; None without a render_mode."""
        return self._games.render(self.render_mode) if self.render_mode else None

    def close_extras(self, **kwargs: Any) -> None:
        """Free the games, for close."""
        if hasattr(self, "_games"):  # Gymnasium also closes a vector whose arguments were refused
            self._games.close()

    def _info(self, batch: Batch) -> dict[str, Any]:
        info = batch.info()
        return info | {f"_{key}": self._all for key in info}
