#!/usr/bin/env bash
# Runs the program that this link is named after, against the PyTorch that is installed here.
set -euo pipefail

root=$(dirname "$(readlink -f "$0")")/..
wanted=$(<"$root/libexec/torch-version")
torch=${LIBTORCH:-$(python3 -c 'import importlib.util as u; print(u.find_spec("torch").submodule_search_locations[0])' 2>/dev/null || true)}
if [[ ! -e $torch/lib/libtorch_cpu.so ]]; then
    echo "No PyTorch was found. Activate an environment with PyTorch $wanted, or set LIBTORCH to its torch folder." >&2
    exit 1
fi
found=$(sed -n "s/^__version__ = '\(.*\)'/\1/p" "$torch/version.py" 2>/dev/null || true)
if [[ $found != "$wanted".* ]]; then
    echo "This package needs PyTorch $wanted, and $torch has ${found:-no version.py}." >&2
    exit 1
fi

program=$root/libexec/$(basename "$0")
libraries=$torch/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
if { cat "$root/runtime/version" && getconf GNU_LIBC_VERSION; } | sort --version-sort --check=quiet; then
    LD_LIBRARY_PATH=$libraries exec "$program" "$@"
fi
# The system's C library is older than the programs need, so ours loads them. Setting the spin count saves a restart,
# which would go past that loader.
GOMP_SPINCOUNT=${GOMP_SPINCOUNT:-300} exec "$root/runtime/ld-linux-x86-64.so.2" --library-path "$root/runtime:$libraries" "$program" "$@"
