"""Times the bridge to a connected model, and explanations from Python.

usage: bridge.py WORKSPACE, which has an NRMS run. It works on a copy.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import newsglass

MODELS = """
import time

def idle(request):
    return [len(request.history) * 0.37 + len(c.category) for c in request.candidates]

def slow(request):
    time.sleep(0.02)
    liked = [a.category for a in request.history]
    return [liked.count(c.category) for c in request.candidates]
"""


def seconds_of(work):
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def first_answer(workspace, impression, article):
    """The seconds from starting the program until its first sentence."""
    request = {
        "id": 1,
        "command": "explain",
        "options": {"model": "slow", "impression": impression, "article": article},
    }
    start = time.perf_counter()
    with subprocess.Popen(
        [newsglass.server.find_cli(), "serve", workspace], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as server:
        server.stdin.write(json.dumps(request).encode() + b"\n")
        server.stdin.flush()
        next(line for line in server.stdout if b'"status"' in line)
        seconds = time.perf_counter() - start
        server.terminate()
    return seconds


def main(source, folder):
    os.environ["XDG_CONFIG_HOME"] = str(folder)
    newsglass.open(source).call("copy", out=folder / "copy.newsglass")
    ws = newsglass.open(folder / "copy.newsglass", progress=False)
    cases = ws.explain_many("nrms", 100, method="loo").groupby(["impression", "article"]).size()
    ws.close()
    seconds, _ = seconds_of(lambda: [ws.explain("nrms", *case) for case in cases.index])
    print(f"{len(cases)} whole NRMS explanations, a call each: {seconds:.1f} s")
    print(f"100 as one table: {seconds_of(lambda: ws.explain_many('nrms', 100))[0]:.1f} s")

    (folder / "models.py").write_text(MODELS)
    ws.connect("idle", python=f"{folder}/models.py:idle", history=50)
    longest = cases.nlargest(10).index
    costs = []
    for case in longest:
        # The difference between the methods is the Shapley samples, with their fitting.
        (short, few), (long, many) = (
            seconds_of(lambda m=m, case=case: ws.explain("idle", *case, method=m)) for m in ("loo", "shapley")
        )
        costs.append((long - short) / (many.reruns - few.reruns))
    print(f"Each history of a batch, all told: {1e6 * statistics.median(costs):.0f} µs")

    ws.connect("slow", python=f"{folder}/models.py:slow")
    print(f"First answer at 20 ms a call: at most {max(first_answer(ws.path, *case) for case in longest):.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
