#!/usr/bin/env bash
# gpu-report [REPORT [WORKSPACE]] holds the GPU's results to the CPU's, times each model, and writes all that to REPORT.
# It takes newsglass-cli and test_gpu from beside itself, or else from PATH. It fails if any step does, or no GPU works.
set -uo pipefail

PATH=$(dirname "$(readlink -f "$0")"):$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
workspace=${2:-$scratch/demo.newsglass}

measure() {
    local failed=0
    newsglass-cli --version && newsglass-cli doctor || return 1
    test_gpu || failed=$?
    ((failed != 77)) || return 1
    [[ -n ${2:-} ]] || newsglass-cli demo "$workspace" >/dev/null || return 1
    for model in nrms cast deepvt digat fum gazrec; do
        newsglass-cli bench "$workspace" --model "$model" --preset paper --device cuda || failed=1
    done
    return "$failed"
}

measure "$@" 2>&1 | tee "${1:-gpu-report.txt}"
