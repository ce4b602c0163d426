#!/usr/bin/env bash
# Times training and explaining when the machine is idle and beside a program that keeps one core busy.
# usage: busy_core.sh NEWSGLASS_CLI WORKSPACE [MODEL [SECONDS]]
set -euo pipefail
cli=$1 workspace=$2 model=${3:-cast} seconds=${4:-10}
unset GOMP_SPINCOUNT OMP_NUM_THREADS OMP_WAIT_POLICY

# measure LABEL [VARIABLE=VALUE…]
measure() {
    printf '%-46s' "$1"
    env "${@:2}" "$cli" bench "$workspace" --model "$model" --device cpu --seconds "$seconds" --json |
        python3 -c 'import json, sys
print("{train_samples_per_s:9.0f} {explain_ms_p95:14.0f}".format(**json.load(sys.stdin)))'
}

printf '%-46s%9s %14s\n' "$model" samples/s "explain ms p95"
measure "idle"
measure "idle, with OpenMP's own long spinning" GOMP_SPINCOUNT=300000
measure "idle, one thread" OMP_NUM_THREADS=1
sha256sum /dev/zero &
trap 'kill $!' EXIT
measure "beside a busy core"
measure "beside a busy core, with long spinning" GOMP_SPINCOUNT=300000
measure "beside a busy core, one thread" OMP_NUM_THREADS=1
