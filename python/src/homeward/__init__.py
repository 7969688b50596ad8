"""Ludo-family games for search and learning, played by the Go library Homeward.

Rules and State are for search. Env is one game for a learning agent, and
VectorEnv many; importing the module registers them with Gymnasium as
"Homeward-v0". arena measures a policy. See docs/python.md.
"""

import gymnasium

from homeward._arena import ArenaResult, Score, arena
from homeward._env import Env
from homeward._games import Options
from homeward._library import HomewardError, IllegalActionError, call
from homeward._rules import CHANCE, TERMINAL, Policy, Rules, State
from homeward._vector import VectorEnv

__all__ = [
    "CHANCE",
    "TERMINAL",
    "ArenaResult",
    "Env",
    "HomewardError",
    "IllegalActionError",
    "Options",
    "Policy",
    "Rules",
    "Score",
    "State",
    "VectorEnv",
    "arena",
    "call",
]

# Code that is written for any environment, such as check_env, takes actions
# from the whole space without a look at the mask.
gymnasium.register(
    "Homeward-v0",
    entry_point="homeward:Env",
    vector_entry_point="homeward:VectorEnv",
    kwargs={"strict": False},
)
