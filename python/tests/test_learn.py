import re
import subprocess
import sys
from pathlib import Path


def test_the_script_learns_to_beat_random() -> None:
    output = subprocess.check_output([sys.executable, Path(__file__).parents[1] / "learn.py"], text=True)
    print(output)
    untrained, trained = map(float, re.findall(r"([\d.]+)% of 2,000", output))
    in_the_arena = float(re.findall(r"([\d.]+)%.* trained$", output, re.MULTILINE)[0])
    # Over 2,000 games, a win rate has a standard error of about 1.1 points.
    assert 45 < untrained < 55
    assert trained > 70
    assert in_the_arena > trained - 5
