#!/usr/bin/env bash
# Times training and explaining when the machine is idle and beside a program that keeps one core busy.
# Each figure is the median of the rounds, which take the settings in turn, as a shared machine's speed drifts.
# usage: busy_core.sh NEWSGLASS_CLI WORKSPACE [MODEL [SECONDS [ROUNDS]]]
set -euo pipefail
cli=$1 workspace=$2 model=${3:-cast} seconds=${4:-6} rounds=${5:-5}
unset GOMP_SPINCOUNT OMP_NUM_THREADS OMP_WAIT_POLICY

# measure LABEL [VARIABLE=VALUE…]
measure() {
    printf '%s\t' "$1"
    env "${@:2}" "$cli" bench "$workspace" --model "$model" --device cpu --seconds "$seconds" --json | tr -d '\n'
    echo
}

for ((round = 0; round < rounds; ++round)); do
    measure "idle"
    measure "idle, with OpenMP's own long spinning" GOMP_SPINCOUNT=300000
    (
        sha256sum /dev/zero >/dev/null &
        trap 'kill $!' EXIT
        measure "beside a busy core"
        measure "beside a busy core, one thread" OMP_NUM_THREADS=1
    )
done | python3 -c '
import json, statistics, sys
runs = {}
for line in sys.stdin:
    label, report = line.split("\t")
    runs.setdefault(label, []).append(json.loads(report))
print("%-40s%10s%16s" % ("", "samples/s", "explain ms p95"))
for label, reports in runs.items():
    medians = [statistics.median(r[key] for r in reports) for key in ("train_samples_per_s", "explain_ms_p95")]
    print("%-40s%10.0f%16.1f" % (label, *medians))'
