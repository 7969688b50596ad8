"""Learns to beat the bot `random` at two-seat Ludo, by REINFORCE with a linear policy."""

import os

# The matrices are small, and on a busy machine NumPy's threads spin for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np
from numpy.typing import NDArray

import homeward

Floats = NDArray[np.float32]


def play(envs: homeward.VectorEnv, weights: Floats, rng: np.random.Generator) -> tuple[float, Floats]:
    """Play one episode in each game. Return the win rate, and the way to raise it."""
    seen, info = envs.reset(seed=int(rng.integers(2**63)))
    playing, won = np.ones(envs.num_envs, bool), np.zeros(envs.num_envs, np.float32)
    choices = []
    while playing.any():
        logits = np.where(info["action_mask"], seen @ weights, -np.inf)
        actions = (logits + rng.gumbel(size=logits.shape)).argmax(axis=1)  # a draw from the softmax
        games = np.flatnonzero(playing & (info["action_mask"].sum(axis=1) > 1))
        chances = np.exp(logits[games] - logits[games].max(axis=1, keepdims=True))
        surprise = np.eye(weights.shape[1])[actions[games]] - chances / chances.sum(axis=1, keepdims=True)
        choices.append((games, seen[games], surprise))

        seen, rewards, terminated, truncated, info = envs.step(actions)
        won += rewards * playing
        playing &= ~(terminated | truncated)

    # Make the choices of won games likelier, and those of lost games less likely.
    games, seen, surprise = map(np.concatenate, zip(*choices, strict=True))
    gradient = seen.T @ (surprise * (won - won.mean())[games, None]).astype(np.float32)
    return float(won.mean()), gradient / np.float32(envs.num_envs)


def main() -> None:
    """Train, and print the win rate in new games before and after."""
    rng = np.random.default_rng(1)
    envs = homeward.VectorEnv("ludo players=2", 200, seat="random", opponents="random", canonical=True)
    weights = np.zeros((envs.single_observation_space.shape[0], int(envs.single_action_space.n)), np.float32)

    def win_rate() -> str:
        return f"{np.mean([play(envs, weights, rng)[0] for _ in range(10)]):.1%} of 2,000 games"

    print("untrained:", win_rate())
    squares = np.full_like(weights, 0.01)
    for _ in range(50):
        _, gradient = play(envs, weights, rng)
        squares += gradient**2
        weights += (
            0.3 * gradient / np.sqrt(squares)
        )  # AdaGrad: a weight that is seldom used takes larger steps
    print("trained:", win_rate())

    def trained(state: homeward.State) -> np.intp:
        return np.where(state.legal_actions_mask(), state.observation_tensor() @ weights, -np.inf).argmax()

    print(homeward.arena(envs, trained, "random"))


if __name__ == "__main__":
    main()
