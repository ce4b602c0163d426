#!/usr/bin/env bash
# train_demo.sh PROGRAMS OUT makes the demo that packages hold: trained, and with the slowest results already stored.
set -euo pipefail
cli=$1/newsglass-cli
out=$2
[[ ! $out -nt $cli ]] || exit 0

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
demo=$scratch/demo.newsglass
"$cli" demo "$demo" >/dev/null
"$cli" train "$demo" --model all --device cpu
"$cli" metrics "$demo" >/dev/null
"$cli" cases "$demo" >/dev/null
for model in cast deepvt digat fum gazrec; do
    "$cli" audit "$demo" --model "$model" --sample 20 >/dev/null # For the verdicts that reports quote.
done
"$1/newsglass" "$demo" --report "$scratch/story.html" # For its pages on the audience.
rm -f "$out"
"$cli" copy "$demo" "$out" >/dev/null
