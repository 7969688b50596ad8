"""Ludo-family games for learning agents, played by the Go library Homeward.

Env is one game, and VectorEnv many. Importing the module also registers them
with Gymnasium as "Homeward-v0". See docs/python.md.
"""

import gymnasium

from homeward._env import Env
from homeward._games import Options
from homeward._library import IllegalActionError
from homeward._vector import VectorEnv

__all__ = ["Env", "IllegalActionError", "Options", "VectorEnv"]

# Code that is written for any environment, such as check_env, takes actions
# from the whole space without a look at the mask.
gymnasium.register(
    "Homeward-v0",
    entry_point="homeward:Env",
    vector_entry_point="homeward:VectorEnv",
    kwargs={"strict": False},
)
