"""Threads, forks and signals. Each test runs a new Python, which must end by itself."""

import subprocess
import sys
import textwrap

import pytest


def run(code: str) -> str:
    command = [sys.executable, "-c", "import gymnasium, homeward\n" + textwrap.dedent(code)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize("bot", ["expectimax depth=16", "expert depth=16", "mcts playouts=1000000"])
def test_ctrl_c_undoes_a_slow_step(bot: str) -> None:
    output = run(f"""
        import signal
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        envs = homeward.VectorEnv("ludo/classic enter=1,2,3,4,5,6", 500, opponents="{bot}")
        envs.reset(seed=1)
        before, actions = envs.positions(), envs.action_masks().argmax(axis=1)
        for _ in range(2):
            signal.setitimer(signal.ITIMER_REAL, 0.5)
            try:
                envs.step(actions)
            except KeyboardInterrupt:
                print(envs.positions() == before)
    """)
    assert output == "True\nTrue\n"


def test_ctrl_c_stops_a_match() -> None:
    output = run("""
        import signal
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        for entrant in "mcts playouts=1000000", lambda state: state.legal_actions()[0]:
            signal.setitimer(signal.ITIMER_REAL, 0.5)
            try:
                homeward.arena(homeward.Rules(), entrant, "random", games=10**6)
            except KeyboardInterrupt:
                print("stopped")
    """)
    assert output == "stopped\nstopped\n"


def test_a_second_thread_is_refused() -> None:
    assert "in use by another thread" in run("""
        import threading
        envs = homeward.VectorEnv(num_envs=2000, seat="green", opponents="heuristic")
        refusals = []
        def reset_until_refused():
            while not refusals:
                try:
                    envs.reset()
                except RuntimeError as error:
                    refusals.append(error)
        thread = threading.Thread(target=reset_until_refused)
        thread.start()
        reset_until_refused()
        thread.join()
        envs.reset()
        print(refusals[0])
    """)


def test_threads_with_their_own_environments() -> None:
    assert (
        run("""
        from concurrent.futures import ThreadPoolExecutor
        def play(seed):
            envs = homeward.VectorEnv(num_envs=50)
            envs.reset(seed=seed)
            for _ in range(100):
                envs.step(envs.action_masks().argmax(axis=1))
            return envs.positions()
        print(list(ThreadPoolExecutor(4).map(play, range(4))) == list(map(play, range(4))))
    """)
        == "True\n"
    )


def test_a_forked_process_is_refused() -> None:
    output = run("""
        import os, warnings
        warnings.simplefilter("ignore", DeprecationWarning)  # Python's own, about forking with threads
        env = homeward.Env()
        start = homeward.State(env.get_game())
        if os.fork() == 0:
            for call in env.reset, homeward.Env, lambda: start.child(6):
                try:
                    call()
                except RuntimeError as error:
                    print(error, flush=True)
            env.close()
        else:
            print("status", os.wait()[1], env.reset()[0].shape)
    """)
    assert output.count("context='spawn'") == 3
    assert output.endswith("status 0 (1042,)\n")


def test_workers_forked_before_the_first_environment_or_spawned() -> None:
    assert (
        run("""
        import os
        if os.fork() == 0:
            print(homeward.Env().reset()[0].shape, flush=True)
            os._exit(0)
        os.wait()
        envs = gymnasium.make_vec("Homeward-v0", 2, "async", {"context": "spawn"})
        print(envs.reset()[0].shape)
        envs.close()
    """)
        == "(1042,)\n(2, 1042)\n"
    )
