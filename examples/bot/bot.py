"""Captures if it can, or else enters a token, or else runs its leader."""
import json
import sys


def score(move):
    return 1000 * move["captures"] + 500 * (move["from"] == -1) + move["to"]


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello":
        answer = {"protocol": 1}
    else:
        moves = message["moves"]
        best = max(range(len(moves)), key=lambda i: score(moves[i]))
        answer = {"id": message["id"], "move": best}
    print(json.dumps(answer), flush=True)
